"""Challenges and their versions, as a course, in the reader's language."""
