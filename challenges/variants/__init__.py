"""Variants that are made for students, kept, and shared."""
