"""What the gripper's recipes share."""

UNIT = "Tidy up with the four-cord gripper"
SENSING_UNIT = "The gripper decides"
SIMPLE_BLOCKS = ("move-to", "grip", "release")
