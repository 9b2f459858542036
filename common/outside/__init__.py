"""Calls to other people's servers: a school's sign-in provider, or its LMS."""
