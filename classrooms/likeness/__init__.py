"""Showing a teacher which answers are alike. The comparing is `simulator.likeness`."""
