"""What the gripper's recipes share."""

SIMPLE_BLOCKS = ("move-to", "grip", "release")
