"""Reading a result that may be of several worlds."""

from simulator.protocol import Refusal, Result
from simulator.wording import Words, gettext_noop, say


def refusals_in(result: Result) -> list[Refusal]:
    """Every refusal that it tells of, in order. With several worlds, each names its own."""
    if "worlds" not in result:
        return [result["refusal"]] if "refusal" in result else []
    refused = (world for world in result["worlds"] if "refusal" in world)
    return [_naming_world(world["refusal"], world["world"]) for world in refused]


def _naming_world(refusal: Refusal, number: int) -> Refusal:
    cause = Words(refusal["template"], refusal["values"])
    words = say(gettext_noop("In world {number}: {cause}"), number=number + 1, cause=cause)
    return {**refusal, "message": str(words), "template": words.template, "values": words.values}
