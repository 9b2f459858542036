import json
from argparse import ArgumentParser
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from challenges.replays.program_files import decode_text
from common.errors import Rejection
from common.json_text import decode_json
from simulator.rigs.walker.linkage import PRESETS, BadLinkage, Linkage, analyse, load_linkage

MAX_FILE_BYTES = 64 * 1024


class Command(BaseCommand):
    help = "Says whether a linkage turns, and how its foot walks."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("linkage", help=f"a linkage file, or one of {', '.join(PRESETS)}")
        parser.add_argument(
            "--set",
            action="append",
            default=[],
            metavar="NAME=VALUE",
            help="change a bar's length or a named offset, such as m=17",
        )
        parser.add_argument("--json", action="store_true", help="print the figures as JSON")

    def handle(self, *args: Any, **options: Any) -> None:
        changes = dict(map(_read_change, options["set"]))
        try:
            report = analyse(_load(options["linkage"]).resized(changes))
        except BadLinkage as error:
            raise CommandError(f"Cannot set {error}") from error
        self.stdout.write(json.dumps(report) if options["json"] else "\n".join(_describe(report)))


def _read_change(text: str) -> tuple[str, float]:
    name, _, value = text.partition("=")
    try:
        return name.strip(), float(value)
    except ValueError:
        raise CommandError(f"--set needs a name and a number, like m=17, not {text!r}.") from None


def _load(name: str) -> Linkage:
    if name in PRESETS and not Path(name).is_file():
        return PRESETS[name]
    try:
        with Path(name).open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except FileNotFoundError:
        presets = ", ".join(PRESETS)
        raise CommandError(f"{name} is neither a file nor a preset ({presets}).") from None
    except OSError as error:
        raise CommandError(f"Cannot read {name}: {error.strerror}.") from error
    if len(data) > MAX_FILE_BYTES:
        raise CommandError(f"{name} is over {MAX_FILE_BYTES // 1024} KiB, too big for a linkage.")
    try:
        return load_linkage(decode_json(decode_text(data)))
    except (Rejection, BadLinkage) as error:
        causes = "\n".join(problem["message"] for problem in error.problems)
        raise CommandError(f"{name} is not a usable linkage.\n{causes}") from error


def _describe(report: Mapping[str, Any]) -> Iterator[str]:
    yield "mobility: 3 x ({links} links - 1) - 2 x {joints} joints = {mobility}".format_map(report)
    for key, label in (
        ("loose", "loose pins"),
        ("overConstrained", "over-constrained pins"),
        ("spareBars", "bars that fight one another"),
    ):
        if report[key]:
            yield f"{label}: {', '.join(report[key])}"
    if report["verdict"] == "not-a-mechanism":
        yield "not a mechanism: the crank alone must move every pin"
    elif report["verdict"] == "unsolvable":
        yield f"cannot place these pins one at a time: {', '.join(report['unplaced'])}"
    elif report["jam"]:
        yield "jams at pin {pin}, at crank {crankDeg:.2f}°: {cause} straight".format_map(
            report["jam"]
        )
    else:
        yield "turns all the way: stride {stride:.2f}, lift {lift:.2f}".format_map(report)
        yield (
            "stance: {stanceFraction:.0%} of a turn, length {stanceLength:.2f}, "
            "speed {stanceSpeed:.2f} per radian, flatness {flatness:.2%}"
        ).format_map(report)
        yield "12 legs: {} to {} feet down".format(*report["feetDown"]["12"])
