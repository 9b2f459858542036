"""A challenge's before and after, drawn ahead of time."""
