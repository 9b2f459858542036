"""Prints compiled programs as JSON, for the block editor's round trip under Vitest."""

import json

from simulator.language.faces import faces_of
from simulator.language.program import walk
from simulator.language.reading import read_program
from tests.simulator.language.generating import program
from tests.simulator.language.support import room

SEEDS = 30
# What the generator leaves out: commands, sensors, and the rarer forms.
RARE = '''\
"""A title"""
import math
#
def max(a):  # hides ours
    global n, m
    return
for cord in ["A", "B"]:
    print(tension(cord), tension("C"), order("x"), "12", "", " ", "1,000", 1.250, 1e21, 2.0, False)
while 1:  # for ever
    # first
    if 0 < gripper_x() <= 2 != 3 and holding() and "a" not in thing_below() or not 5:
        break
    elif None:  # never
        pass
    # between
    else:
        move_to(1.0, -gripper_y(), min(1, 2, 3))
        wait(500)
    # last
for _ in range(0):
    holding()
n, m, k = 1, "two", [1, 2, 3, 4, 5, 6, 7, 8]
k[0], n = f"", f"{n}"
k.pop()
n **= max(sum(k, 1)) + sum(k) + min(k) + math.cos(math.radians(round(n, 2)))
n %= "5"
def 转(角):
    return 角 if 角 else True
转(True)
'''


def sample(text):
    vocabulary = room().vocabulary._replace(orders=["x"])
    nodes = faces_of({"python": text}, vocabulary)["nodes"]
    blocks = walk(read_program({"nodes": nodes}, *vocabulary).blocks)
    return {"nodes": nodes, "numbers": {block.id: block.number for block in blocks}}


if __name__ == "__main__":
    print(json.dumps([sample(text) for text in (RARE, *map(program, range(SEEDS)))]))
