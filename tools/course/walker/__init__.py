"""The Strandbeest's challenges."""
