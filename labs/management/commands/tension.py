import json
from argparse import ArgumentParser
from typing import Any

import numpy as np
from django.core.management import BaseCommand, CommandError

from simulator.rigs.cords.tension import CORDS, Room, Solution, cord_lengths, solve


class Command(BaseCommand):
    help = "Prints the length and tension of the four cords that hold a gripper at X Y Z (Z is up)."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        for axis in "xyz":
            parser.add_argument(axis, metavar=axis.upper(), help="metres")
        parser.add_argument("--mass", default="10", metavar="M", help="kilograms (10)")
        parser.add_argument(
            "--room",
            nargs=3,
            default=["4", "3", "3"],
            metavar=("W", "D", "H"),
            help="width, depth and ceiling height in metres (4 3 3)",
        )
        parser.add_argument("--limit", default="200", metavar="N", help="newtons per cord (200)")
        parser.add_argument("--json", action="store_true", help="print the answer as JSON")

    def handle(self, *args: Any, **options: Any) -> None:
        point = np.array([_number(options[axis], axis.upper(), -1000, 1000) for axis in "xyz"])
        sides = zip(options["room"], Room._fields, strict=True)
        room = Room(*(_number(text, f"The room's {side}", 0.01, 1000) for text, side in sides))
        mass = _number(options["mass"], "The mass", 0, 1e6)
        limit = _number(options["limit"], "The limit", 0.001, 1e9)
        lengths = cord_lengths(point, room)
        if lengths.min() < 1e-9:
            cord = CORDS[lengths.argmin()]
            raise CommandError(f"The gripper is on anchor {cord}, so that cord has no direction.")
        solution = solve(point, mass, room, limit)
        self.stdout.write(_as_json(solution) if options["json"] else _as_table(solution, limit))


def _number(text: str, what: str, low: float, high: float) -> float:
    try:
        if low <= (value := float(text)) <= high:
            return value
    except ValueError:
        pass
    raise CommandError(f"{what} must be a number from {low:g} to {high:,.0f}, not {text!r}.")


def _as_json(solution: Solution) -> str:
    return json.dumps(solution._asdict(), default=np.ndarray.tolist)


def _as_table(solution: Solution, limit: float) -> str:
    lines = ["cord   length      tension  of limit"]
    for cord, length, tension in zip(CORDS, solution.lengths, solution.tensions, strict=True):
        lines.append(f"{cord}    {length:6.3f} m {tension:10.3f} N {tension / limit:9.0%}")
    lines.append(f"leftover: {solution.leftover:.3f} N")
    lines.append(f"warnings: {', '.join(solution.warnings) or 'none'}")
    if "cannot-balance" in solution.warnings:
        lines.append(f"Within the limit, {solution.shortfall:.3f} N stays unbalanced.")
    elif "overload" in solution.warnings and solution.best is not None:
        split = ", ".join(f"{tension:.3f}" for tension in solution.best)
        lines.append(f"Another split stays within the limit: {split} N.")
    return "\n".join(lines)
