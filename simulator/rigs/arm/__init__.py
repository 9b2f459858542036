"""The barber's arm: five joints, a cutter at the tip, and a head that it must never touch."""

from simulator.rigs.arm.rig import ArmRig

RIG = ArmRig
