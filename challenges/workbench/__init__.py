"""The workbench's live side: its socket, its HTTP fallback, and those who watch it."""
