"""Which programs are more alike than a class's answers usually are. It never says why."""
