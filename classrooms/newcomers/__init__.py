"""Students who came in through an outside service, and may already be on the class list."""
