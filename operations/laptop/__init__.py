"""A teacher's laptop as the class's server: its address, and who has reached it."""
