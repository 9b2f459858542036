"""Plumbing that every app uses: errors, sockets, queues and page helpers. It has no models."""
