"""A run laid out in time, and the state machine that plays it."""
