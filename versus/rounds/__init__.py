"""One round: hosting it, playing in it, closing it and showing it."""
