"""Making challenges, and the checks that they pass before students get them."""
