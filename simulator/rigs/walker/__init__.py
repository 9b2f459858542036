"""A Strandbeest's leg: set its bars, then turn its crank to trace a path or walk to a flag."""

from simulator.rigs.walker.rig import WalkerRig

RIG = WalkerRig
