"""The one place where a result becomes what a student may see."""

from collections.abc import Collection

from simulator.protocol import Result, WorldResult


def for_student(result: Result, opened: Collection[int] = ()) -> Result:
    """Of a hidden world, only whether it was passed. `opened` numbers those that may be seen.

    What a result says of no world in particular is of the first, which is never hidden.

    >>> world = {"world": 1, "hidden": True, "passed": False, "printed": ["42"]}
    >>> for_student({"worlds": [world]})["worlds"]
    [{'world': 1, 'hidden': True, 'passed': False}]
    """
    if "worlds" not in result:
        return result
    worlds = [
        WorldResult(world=world["world"], hidden=True, passed=world["passed"])
        if world["hidden"] and world["world"] not in opened
        else world
        for world in result["worlds"]
    ]
    return {**result, "worlds": worlds}


def first_failed_hidden_world(result: Result) -> int | None:
    """The one that may be opened in practice.

    >>> first_failed_hidden_world({"worlds": [{"world": 3, "hidden": True, "passed": False}]})
    3
    """
    worlds = result.get("worlds", [])
    return next((each["world"] for each in worlds if each["hidden"] and not each["passed"]), None)
