"""What the gripper's recipes share."""

SIMPLE_BLOCKS = ("move-to", "grip", "release")
ALL_MOVES = ("move-to", "move-by", "grip", "release")
# What the course has opened by its fourth week, and by its seventh.
MEASURING = (*ALL_MOVES, "repeat", "variables", "maths", "sensors", "print")
LOOPING = (*MEASURING, "if", "while", "for")
# One wasted grip leaves a world unpassed, with a star for the rest of the work.
EMPTY_GRIP_COST = 20
