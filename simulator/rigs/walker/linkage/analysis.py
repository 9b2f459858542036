"""Everything that is known of a linkage, as `rigroom gait --json` prints it."""

from typing import Any

from pydantic.alias_generators import to_camel

from simulator.rigs.walker.linkage.gait import feet_down, foot_path, measure_gait
from simulator.rigs.walker.linkage.jams import first_jam
from simulator.rigs.walker.linkage.mechanism import Mechanism
from simulator.rigs.walker.linkage.mobility import Faults, count_links, find_faults
from simulator.rigs.walker.linkage.model import Linkage


def analyse(linkage: Linkage) -> dict[str, Any]:
    """`verdict` is `turns`, `jams`, `not-a-mechanism` or `unsolvable`. A gait needs `turns`."""
    mechanism = Mechanism(linkage)
    count = count_links(linkage)
    faults = Faults([], [], []) if mechanism.is_determined else find_faults(linkage)
    report = {"mobility": count.mobility, **_keys(count), **_keys(faults), "jam": None}
    if not mechanism.is_determined:
        verdict = "not-a-mechanism" if any(faults) else "unsolvable"
        return {"verdict": verdict, **report, "unplaced": mechanism.unplaced}
    report["unplaced"] = []
    if jam := first_jam(mechanism):
        return {"verdict": "jams", **report, "jam": _keys(jam)}
    path = foot_path(mechanism)
    feet = {str(legs): list(feet_down(path, legs)) for legs in range(2, 13)}
    return {"verdict": "turns", **report, **_keys(measure_gait(path)), "feetDown": feet}


def _keys(record: Any) -> dict[str, Any]:
    return {to_camel(name): value for name, value in record._asdict().items()}
