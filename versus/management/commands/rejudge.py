from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db.models import QuerySet

import simulator
from challenges.models import Attempt, Challenge
from challenges.models.variant import base_of
from common.codes import tidy_code
from simulator.protocol import Result
from versus import rejudging
from versus.models import Round, Stage, TournamentFormat
from versus.rounds.standings import attempts_in


class Command(BaseCommand):
    help = "Replays a round's or a challenge's attempts and shows what would change."

    def add_arguments(self, parser: ArgumentParser) -> None:
        which = parser.add_mutually_exclusive_group(required=True)
        which.add_argument("--round", metavar="CODE", help="a round that has closed")
        which.add_argument(
            "--challenge", metavar="SLUG", help="its attempts and its variants', wherever made"
        )
        parser.add_argument("--apply", action="store_true", help="store the new scores")

    def handle(self, *args: Any, **options: Any) -> None:
        code, slug = options["round"], options["challenge"]
        attempts = _of_challenge(slug) if code is None else _of_round(code)
        found = rejudging.review(attempts, self._show_progress)
        self._show(found)
        if options["apply"]:
            rejudging.apply(found)
            self.stdout.write(f"Applied, as engine {simulator.ENGINE_VERSION}.")
        else:
            self.stdout.write("Nothing was stored. Add --apply to store it.")
        if found.failed:
            raise CommandError("Some attempts could not be replayed, and keep their scores.")

    def _show_progress(self, done: int, total: int) -> None:
        if total > rejudging.BATCH:
            self.stderr.write(f"Replayed {done} of {total}", style_func=str)

    def _show(self, found: rejudging.Review) -> None:
        say = self.stdout.write
        for change in found.changes:
            scores = f"{_described(change.before)} -> {_described(change.after)}"
            say(f"{change.attempt_id}  {change.context}  {_name(change.owner)}: {scores}")
        for attempt_id, error in found.failed.items():
            say(f"{attempt_id}  could not be replayed: {error}")
        for round_ in rejudging.rounds_touched(found):
            moves = rejudging.rank_changes(found, round_)
            say(f"Round {round_.code}:{'' if moves else ' no rank changes'}")
            for row, rank in moves:
                say(f"  {_name(row.player.nickname)}: rank {rank} -> {row.rank}")
            if stage := Stage.objects.filter(round=round_).first():
                is_league = stage.tournament.format == TournamentFormat.LEAGUE
                effect = "its table follows" if is_league else "its games stand as they were played"
                say(f"  Stage {stage.number} of {stage.tournament}: {effect}.")
        say(f"{len(found.changes)} changed, {len(found.unchanged)} unchanged.")
        if found.skipped:
            say(f"{found.skipped} left out: not yet scored, or in a round that has not closed.")


def _of_round(code: str) -> QuerySet[Attempt]:
    round_ = Round.objects.filter(code=tidy_code(code)).first()
    if round_ is None:
        raise CommandError(f"No round has the code {code!r}.")
    if round_.ended_at is None:
        raise CommandError(f"Round {round_.code} has not closed yet.")
    return attempts_in(round_)


def _of_challenge(slug: str) -> QuerySet[Attempt]:
    if not Challenge.objects.filter(slug=slug).exists():
        raise CommandError(f"No challenge is called {slug!r}.")
    return Attempt.objects.alias(slug=base_of(field="challenge__slug")).filter(slug=slug)


def _described(result: Result | None) -> str:
    if result is None:
        return "not scored"
    completion = f"completion {result['completion']:.3f}"
    score = result["score"]
    return (
        f"{score['final']:.3f} ({completion})" if score else f"{result['outcome']} ({completion})"
    )


def _name(name: str) -> str:
    """A nickname must not be able to steer the terminal."""
    return "".join(c if c.isprintable() else " " for c in name) or "(no name)"
