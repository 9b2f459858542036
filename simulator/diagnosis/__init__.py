"""Hints that answer the mistake that was made."""
