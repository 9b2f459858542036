"""The live wall, and the student's side of it: the desk."""
