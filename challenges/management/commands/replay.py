import json
import sys
from argparse import ArgumentParser
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

import simulator
from challenges.catalogue.shipped_files import shipped_document, shipped_slugs
from challenges.replays.plain_results import describe
from challenges.replays.program_files import decode_text, programs_in
from common.errors import Rejection
from common.json_text import decode_json


class Command(BaseCommand):
    help = "Replays programs against a challenge and prints one result for each."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("challenge", help="a challenge file, or a shipped challenge's slug")
        parser.add_argument("programs", help="a .py, JSON or JSON Lines file, or - for stdin")
        parser.add_argument("--json", action="store_true", help="print each result as JSON")

    def handle(self, *args: Any, **options: Any) -> None:
        challenge = _load_challenge(options["challenge"])
        text = _read(options["programs"])
        if not text.strip():
            raise CommandError(f"There is no program in {options['programs']}: it is empty.")
        is_python = Path(options["programs"]).suffix.lower() == ".py"
        for program in [{"python": text}] if is_python else programs_in(text):
            result = _replay(challenge, program)
            self.stdout.write(json.dumps(result) if options["json"] else describe(result))


def _read(name: str) -> str:
    try:
        return decode_text(sys.stdin.buffer.read() if name == "-" else Path(name).read_bytes())
    except OSError as error:
        raise CommandError(f"Cannot read {name}: {error.strerror}.") from error


def _load_challenge(name: str) -> simulator.Challenge:
    if name in shipped_slugs() and not Path(name).is_file():
        return simulator.load_challenge(shipped_document(name))
    if not Path(name).exists():
        raise CommandError(f"{name} is neither a file nor a shipped challenge.")
    try:
        return simulator.load_challenge(decode_json(_read(name)))
    except (Rejection, simulator.BadChallenge) as error:
        causes = " ".join(problem["message"] for problem in error.problems)
        raise CommandError(f"{name} is not a usable challenge. {causes}") from error


def _replay(challenge: simulator.Challenge, program: Any) -> Mapping[str, Any]:
    if isinstance(program, Rejection):
        return {**simulator.replay(challenge, None).to_json(), "errors": program.problems}
    return simulator.replay(challenge, program).to_json()
