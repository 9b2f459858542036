"""Hits and false alarms of Likeness, on generated classes."""
