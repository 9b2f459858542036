"""Whether a program would start, asked by the web process."""

import simulator
from challenges.catalogue.documents import loaded
from challenges.contexts import ChallengeInContext
from challenges.replays.requests import Replayer
from common.json_text import encode_json
from simulator.protocol import Problem

# In bytes. Checking the longest Python would hold the GIL against poses for a third of a second.
LONGEST_CHECKED_HERE = 8 * 1024


def is_slow_to_check(program: object) -> bool:
    return len(encode_json(program)) > LONGEST_CHECKED_HERE


def problems_in(place: ChallengeInContext, program: object) -> list[Problem]:
    """It waits for the replay pool if the program `is_slow_to_check`."""
    if is_slow_to_check(program):
        return Replayer(place).check(program).result()
    return simulator.check_program(loaded(place.version), program)
