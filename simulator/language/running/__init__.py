"""The interpreter. It knows no rig, and a rig knows no variable."""
