"""A teacher's pages at the end of a full year."""
