"""Running an installation: backups, health and housekeeping."""
