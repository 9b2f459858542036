"""Saved workspaces: autosave, copies and history."""
