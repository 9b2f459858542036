"""Recipes for the four-cord gripper."""
