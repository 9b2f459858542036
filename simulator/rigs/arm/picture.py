"""A small SVG of the customer and the hair they have left, for cards and a class's live wall."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Any

import numpy as np
from numpy.typing import NDArray

from simulator.rigs.arm import cubes, portrait
from simulator.rigs.arm.cubes import TO_SCREEN, TO_VIEWER, Floats, Ints
from simulator.rigs.arm.customer import Customer

# Finer hair is drawn with larger cubes, which bounds the picture's size.
MAX_CUBES_A_SIDE = 36


@dataclass(frozen=True)
class _Sitting:
    """The head and hair turned to face forward, measured in the cubes that are drawn."""

    cells: Ints  # One for each voxel of the hair before the cut.
    middle: Floats
    radii: Floats

    @property
    def outline(self) -> tuple[Floats, Floats]:
        """The centre and radii of the head on the screen."""
        return self.middle @ TO_SCREEN, np.linalg.norm(self.radii[:, None] * TO_SCREEN, axis=0)


def draw(world: dict[str, Any], cut: list[list[int]] | None) -> str:
    """The customer once `cut` has come off: `[]` is before the haircut, and None the target.

    `world` is a loaded challenge's. All pictures of one world are framed alike.
    """
    customer = Customer.model_validate(world.get("customer") or {})
    initial = _voxels(world["hair"]["initial"])
    wanted = _among(initial, _voxels(world["hair"]["target"]))
    left = wanted if cut is None else ~_among(initial, _voxels(cut))
    sitting = _seat(world, initial, customer.facing_deg)
    behind, beside, in_front = _hair_layers(sitting, left, customer.hair_color)

    (x, y), (width, height) = sitting.outline
    on_head = f'<g transform="matrix({width / 100:.4f} 0 0 {height / 100:.4f} {x:.1f} {y:.1f})">'
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{_view_box(sitting)}">'
        f"{on_head}{portrait.shoulders(customer)}</g>{behind}"
        f"{on_head}{portrait.head(customer, _mood(left, wanted))}</g>{beside}"
        f"{on_head}{portrait.ear(customer)}</g>{in_front}</svg>"
    )


def _voxels(listed: Sequence[Sequence[int]]) -> Ints:
    return np.fromiter(chain.from_iterable(listed), dtype=np.int64).reshape(-1, 3)


def _among(voxels: Ints, others: Ints) -> NDArray[np.bool_]:
    key = np.array([1 << 40, 1 << 20, 1], dtype=np.int64)
    sought, listed = voxels @ key, np.sort(others @ key)
    # Several times quicker than np.isin on 200,000 voxels.
    return np.searchsorted(listed, sought, "right") > np.searchsorted(listed, sought, "left")


def _seat(world: dict[str, Any], voxels: Ints, facing_deg: float) -> _Sitting:
    hair, head = world["hair"], world["head"]
    cos, sin = math.cos(math.radians(facing_deg)), math.sin(math.radians(facing_deg))
    turn = np.round([[cos, 0, -sin], [0, 1, 0], [-sin, 0, -cos]], 12)
    span = int(np.ptp(voxels, axis=0).max()) + 1 if len(voxels) else 1
    # Cubes at an angle to the lattice must be larger than its diagonal, or some would be empty.
    voxels_a_cube = max(math.ceil(span / MAX_CUBES_A_SIDE), 1.5 if facing_deg % 90 else 1)
    middle = np.subtract(head["center"], hair["origin"]) / hair["voxelSize"]
    radii = np.linalg.norm(turn * head["radii"], axis=1) / hair["voxelSize"]
    return _Sitting(
        cells=np.floor((voxels @ turn.T + 0.5) / voxels_a_cube).astype(np.int64),
        middle=(turn @ middle + 0.5) / voxels_a_cube,
        radii=radii / voxels_a_cube,
    )


def _hair_layers(sitting: _Sitting, left: NDArray[np.bool_], colour: str) -> list[str]:
    """The hair behind the head, between the head and the near ear, and in front of both."""
    if not left.any():
        return ["", "", ""]
    faces = cubes.visible_faces(sitting.cells[left])
    nearness = (faces.centres - sitting.middle) @ TO_VIEWER
    layer = np.digitize(nearness, [0, 1.3 * sitting.radii[cubes.RIGHT] * TO_VIEWER[cubes.RIGHT]])
    centre, radii = sitting.outline
    past_outline = np.linalg.norm((np.abs(faces.centres @ TO_SCREEN - centre) + 4) / radii, axis=1)
    shown = (layer > 0) | (past_outline > 1)
    tones = cubes.shade(faces, sitting.middle)
    palette = _palette(colour)
    # The stroke closes the hairline cracks that smoothing leaves between neighbouring paths.
    return [
        '<g fill="currentColor" stroke="currentColor" stroke-width=".5" stroke-linejoin="round">'
        f"{cubes.paths(faces.only(chosen), tones[chosen], palette)}</g>"
        for chosen in (shown & (layer == number) for number in range(3))
    ]


def _palette(colour: str) -> list[str]:
    return [
        portrait.mix(colour, "#1c1020" if light < 0 else "#ffe9c4", abs(light))
        for light in np.linspace(-0.42, 0.3, cubes.TONES).tolist()
    ]


def _mood(left: NDArray[np.bool_], wanted: NDArray[np.bool_]) -> portrait.Mood:
    if np.array_equal(left, wanted):
        return "delighted"
    if left.all():
        return "waiting"
    wrongly_cut, rightly_cut = (~left & wanted).sum(), (~left & ~wanted).sum()
    return "alarmed" if 2 * wrongly_cut > rightly_cut else "hopeful"


def _view_box(sitting: _Sitting) -> str:
    centre, radii = sitting.outline
    points = np.vstack([(sitting.cells + 0.5) @ TO_SCREEN, centre - radii, centre + radii])
    top = points[:, 1].min() - 6 - 0.1 * radii[1]
    bottom = max(points[:, 1].max() + 6, centre[1] + 1.5 * radii[1])
    half_width = np.abs(points[:, 0] - centre[0]).max() + 6
    unit = math.ceil(max((bottom - top) / 3, half_width / 2))
    return f"{round(centre[0]) - 2 * unit} {round(bottom) - 3 * unit} {4 * unit} {3 * unit}"
