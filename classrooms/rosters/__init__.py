"""Reading class lists as teachers bring them, and adding who is new."""
