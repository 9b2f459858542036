"""Keeps the catalogues in config/locale in step with the text that the product shows."""
