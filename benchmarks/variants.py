"""How many shipped challenges can be varied, and what a class's worth of variants costs."""

import json
import time
from collections import Counter

import simulator
from challenges.catalogue.shipped_files import shipped_document, shipped_slugs
from simulator.authoring.own_variants import own_variant, why_not_varied

STUDENTS = 35
SAMPLE = ("first-snip", "teddys-bedtime", "higher-step", "heavy-or-light", "stop-at-the-flag")


def main() -> None:
    reasons = (why_not_varied(shipped_document(slug)) for slug in shipped_slugs())
    print(Counter(why["code"] if why else "varied" for why in reasons))
    for slug in SAMPLE:
        start, made = time.process_time(), []
        for number in range(STUDENTS):
            try:
                made.append(json.dumps(own_variant(shipped_document(slug), f"assignment {number}")))
            except simulator.BadChallenge:
                continue
        seconds = time.process_time() - start
        print(f"| `{slug}` | {len(made)} | {len(set(made))} | {seconds:.1f} s |", flush=True)


if __name__ == "__main__":
    main()
