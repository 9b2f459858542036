"""Recipes for the barber's arm."""
