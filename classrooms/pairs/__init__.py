"""Two or three students at one computer."""
