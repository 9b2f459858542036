"""Where teachers make challenges, and administrators arrange the catalogue."""
