"""Planar linkages of pins and bars, driven by one crank. Points are complex numbers, x + yi.

frontend/src/rigs/walker/linkage/ mirrors this package for the lab, and a test compares the two.
"""

from simulator.rigs.walker.linkage.analysis import analyse
from simulator.rigs.walker.linkage.model import BadLinkage, Linkage, load_linkage
from simulator.rigs.walker.linkage.presets import PRESETS

__all__ = ["PRESETS", "BadLinkage", "Linkage", "analyse", "load_linkage"]
