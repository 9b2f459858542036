"""Schemes of lessons: keeping them, putting them on a calendar, and copying a class."""
