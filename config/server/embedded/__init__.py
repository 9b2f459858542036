"""What stands in for Redis and the worker processes on a teacher's laptop."""
