"""What the gripper's recipes share."""

UNIT = "Tidy up with the four-cord gripper"
SIMPLE_BLOCKS = ("move-to", "grip", "release")
