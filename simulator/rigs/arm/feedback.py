"""What a haircut missed, what it overcut, and which blocks did that."""

from collections.abc import Sequence

import numpy as np

from simulator.rig import Remark
from simulator.rigs.arm.hair import Lattice
from simulator.rigs.arm.kinematics import Floats, Indices
from simulator.rigs.arm.world import ArmWorld
from simulator.wording import Words, gettext_noop, say

_BLOCKS_NAMED = 3
_REGIONS = (
    gettext_noop("on top"),
    gettext_noop("at the front"),
    gettext_noop("at the back"),
    gettext_noop("on the customer's right"),
    gettext_noop("on the customer's left"),
)


def review(
    world: ArmWorld, lattice: Lattice, cut: Indices, cut_by: Sequence[str], finished: bool
) -> list[Remark]:
    """`cut_by` has the block that took each voxel of `cut`. An unfinished run misses nothing."""
    wrong = lattice.keep[cut]
    standing = np.ones(len(lattice.voxels), dtype=np.bool_)
    standing[cut] = False
    missed = (standing & ~lattice.keep).nonzero()[0]

    def place(numbers: Indices) -> Words:
        return _place(world, lattice.voxels[numbers] * world.hair.voxel_size + world.hair.origin)

    remarks = []
    if finished and len(missed):
        if not len(cut):
            remarks.append(Remark("nothing-cut", say(gettext_noop("No hair was cut."))))
        template = gettext_noop("Missed: {hair} still to cut, {place}.")
        remarks.append(Remark("missed", say(template, hair=_bits(missed), place=place(missed))))

    by_block: dict[str, list[int]] = {}
    for at in wrong.nonzero()[0].tolist():
        by_block.setdefault(cut_by[at], []).append(int(cut[at]))
    worst_first = sorted(by_block, key=lambda block: -len(by_block[block]))
    for block in worst_first[:_BLOCKS_NAMED]:
        taken = np.array(by_block[block], dtype=np.intp)
        template = gettext_noop("Overcut: {hair} that should stay, {place}.")
        remarks.append(
            Remark("overcut", say(template, hair=_bits(taken), place=place(taken)), block)
        )
    if rest := [number for block in worst_first[_BLOCKS_NAMED:] for number in by_block[block]]:
        template = gettext_noop("Overcut elsewhere in your program: {hair}.")
        remarks.append(Remark("overcut", say(template, hair=_bits(rest))))

    if finished and not remarks:
        template = gettext_noop("A perfect cut: nothing missed, and nothing overcut.")
        remarks.append(Remark("perfect", say(template)))
    return remarks


def _bits(numbers: Indices | list[int]) -> Words:
    if len(numbers) == 1:
        return say(gettext_noop("1 bit of hair"))
    return say(gettext_noop("{count} bits of hair"), count=len(numbers))


def _place(world: ArmWorld, centres: Floats) -> Words:
    x, up, z = ((centres - world.head.center) / world.head.radii).T
    facing = np.radians(world.customer.facing_deg)
    ahead, right = x * np.cos(facing) - z * np.sin(facing), x * np.sin(facing) + z * np.cos(facing)
    regions = np.array([up, ahead, -ahead, right, -right]).round(9).argmax(axis=0)
    counts = np.bincount(regions, minlength=len(_REGIONS))
    first, second = (-counts).argsort(kind="stable")[:2].tolist()
    most, next_most = say(_REGIONS[first]), say(_REGIONS[second])
    if counts[first] == len(centres):
        return most
    if 3 * counts[first] >= 2 * len(centres):
        return say(gettext_noop("mostly {place}"), place=most)
    if 3 * (counts[first] + counts[second]) >= 2 * len(centres):
        return say(gettext_noop("mostly {place} and {other}"), place=most, other=next_most)
    return say(gettext_noop("in several places, such as {place}"), place=most)
