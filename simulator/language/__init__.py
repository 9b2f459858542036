"""The students' language: its IR, the checks on it, Python in and out, and the interpreter."""
