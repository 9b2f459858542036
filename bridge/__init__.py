"""A real machine on the teacher's desk. The server's part is here, and `desk/` runs beside it."""
