"""Deleting and exporting that take too long for a request."""
