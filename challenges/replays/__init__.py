"""Replays, kept off the web process. The pool's processes import this, so it imports nothing."""
