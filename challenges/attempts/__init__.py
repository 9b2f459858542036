"""Submissions: storing, scoring and showing them."""
