"""Likeness beside the exact match, on generated classes of 35.

python -m benchmarks.likeness          # the challenges and seeds that are reported
python -m benchmarks.likeness --tune   # the others, on which the threshold is chosen
"""

import argparse
import json
import time
from collections import Counter
from collections.abc import Iterator
from itertools import combinations, product
from pathlib import Path
from random import Random
from statistics import median
from typing import NamedTuple

import simulator
from benchmarks.likeness.generating import DISGUISES, Node, independent
from simulator.likeness.comparing import THRESHOLD, Answer, Likeness, Threshold, alike_answers
from simulator.likeness.exact import fingerprint
from simulator.likeness.outline import outline_of

SHIPPED = Path(__file__).parents[2] / "challenges" / "shipped"
CLASS_SIZE, COPIES = 35, 4
TUNING_SEEDS, REPORTED_SEEDS = range(4), range(100, 108)
# An answer is distinct if it adds this many steps to the starter, and nobody else found it.
DISTINCT_STEPS = 4
# The threshold is the one with most hits that stays under this, for each class and challenge.
FALSE_ALARMS_ALLOWED = 0.05


class Copy(NamedTuple):
    places: tuple[int, int]
    disguise: str
    is_distinct: bool


class Trial(NamedTuple):
    copies: list[Copy]
    found: list[Likeness]
    exact: set[tuple[int, int]]
    seconds: float

    def false_among(self, pairs: set[tuple[int, int]]) -> int:
        return len(pairs - {copy.places for copy in self.copies})

    def listed(self, threshold: Threshold) -> set[tuple[int, int]]:
        return {(each.first, each.second) for each in self.found if each.reaches(threshold)}


def trial(challenge: simulator.Challenge, seed: str, threshold: Threshold) -> Trial:
    random, vocabulary = Random(seed), challenge.vocabulary
    starter = challenge.starter or {"nodes": []}
    given = outline_of(starter, vocabulary).steps
    solution = outline_of(challenge.reference or {"nodes": []}, vocabulary).steps
    converging = random.uniform(0.05, 0.5)
    programs: list[Node] = [
        {"nodes": independent(challenge, random, converging)} for _ in range(CLASS_SIZE - COPIES)
    ]
    alone = [outline_of(each, vocabulary).steps for each in programs]
    copies = []
    sources = random.sample(range(len(programs)), COPIES)
    for source, disguise in zip(sources, random.sample(list(DISGUISES), COPIES), strict=True):
        added = sum(step not in given for step in alone[source])
        is_distinct = added >= DISTINCT_STEPS and alone.count(alone[source]) == 1
        copies.append(Copy((source, len(programs)), disguise, is_distinct))
        programs.append(DISGUISES[disguise](programs[source]["nodes"], challenge, random))

    began = time.process_time()
    answers = [Answer(outline_of(each, vocabulary).steps, n) for n, each in enumerate(programs)]
    found = alike_answers(answers, given, solution, threshold)
    seconds = time.process_time() - began

    prints, untouched = (
        [fingerprint(each, challenge) for each in programs],
        fingerprint(starter, challenge),
    )
    pairs = combinations(range(CLASS_SIZE), 2)
    exact = {(a, b) for a, b in pairs if prints[a] == prints[b] != untouched}
    return Trial(copies, found, exact, seconds)


def trials(*, is_tuning: bool) -> Iterator[Trial]:
    """Every other shipped challenge is kept for tuning."""
    for path in sorted(SHIPPED.glob("*.json"))[0 if is_tuning else 1 :: 2]:
        challenge = simulator.load_challenge(json.loads(path.read_text(encoding="utf-8")))
        for seed in TUNING_SEEDS if is_tuning else REPORTED_SEEDS:
            yield trial(
                challenge, f"{path.stem} {seed}", Threshold(4, 0.5) if is_tuning else THRESHOLD
            )


def tune(runs: list[Trial]) -> None:
    allowed = []
    for threshold in map(Threshold._make, product(range(4, 25), (0.5, 0.6, 0.7, 0.8, 0.9, 1))):
        listed = [(run, run.listed(threshold)) for run in runs]
        hits = sum(copy.places in pairs for run, pairs in listed for copy in run.copies)
        false = sum(run.false_among(pairs) for run, pairs in listed)
        if false <= FALSE_ALARMS_ALLOWED * len(runs):
            allowed.append((hits, -false, threshold))
    for hits, false, threshold in sorted(allowed, reverse=True)[:5]:
        print(f"{threshold}: {hits} of {COPIES * len(runs)} copies, {-false} false alarms")


def report(runs: list[Trial]) -> None:
    counts: Counter[tuple[str, bool, str]] = Counter()
    for run in runs:
        listed = run.listed(THRESHOLD)
        for copy in run.copies:
            for row in (copy.disguise, "**All copies**"):
                counts[row, copy.is_distinct, "all"] += 1
                counts[row, copy.is_distinct, "likeness"] += copy.places in listed
                counts[row, copy.is_distinct, "exact"] += copy.places in run.exact
    print(f"{len(runs)} generated classes, {THRESHOLD}\n")
    print("| Disguise | Distinct | Likeness | Exact | Short or common | Likeness | Exact |")
    print("|---|---|---|---|---|---|---|")
    for row in (*DISGUISES, "**All copies**"):
        cells = product((True, False), ("all", "likeness", "exact"))
        print("|", " | ".join([row, *(str(counts[row, *cell]) for cell in cells)]), "|")
    innocent = len(runs) * (CLASS_SIZE * (CLASS_SIZE - 1) // 2 - COPIES)
    for name, false in (
        ("Likeness", [run.false_among(run.listed(THRESHOLD)) for run in runs]),
        ("Exact", [run.false_among(run.exact) for run in runs]),
    ):
        classes = sum(map(bool, false))
        print(f"{name}: {sum(false)} false alarms in {innocent} pairs, in {classes} classes")
    times = [1000 * run.seconds for run in runs]
    print(f"Processor time for a class: median {median(times):.0f} ms, worst {max(times):.0f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tune", action="store_true")
    is_tuning = parser.parse_args().tune
    (tune if is_tuning else report)(list(trials(is_tuning=is_tuning)))


if __name__ == "__main__":
    main()
