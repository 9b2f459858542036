"""The four-cord gripper, which hangs from the ceiling and carries things to their places."""

from simulator.rigs.cords.rig import CordsRig

RIG = CordsRig
