"""A result as `rigroom replay` prints it for a person: one line, and details indented below."""

from collections.abc import Iterator, Mapping
from typing import Any

from simulator import shown_score


def describe(result: Mapping[str, Any]) -> str:
    # What a program prints or names must not be able to steer the terminal.
    lines = (_headline(result), *_details(result))
    return "\n".join("".join(c if c.isprintable() else " " for c in line) for line in lines)


def _headline(result: Mapping[str, Any]) -> str:
    if result["outcome"] == "invalid":
        return "invalid · " + " ".join(map(_error, result["errors"]))
    if result["outcome"] == "refused":
        return _refused(result["refusal"])
    parts = (f"{name} {shown_score(value):.1f}" for name, value in result["score"].items())
    return "completed · " + " · ".join(parts)


def _details(result: Mapping[str, Any]) -> Iterator[str]:
    if "worlds" not in result:
        yield from _printed(result, "  ")
    for world in result.get("worlds", []):
        name = f"world {world['world'] + 1}{' (hidden)' if world['hidden'] else ''}"
        verdict = "passed" if world["passed"] else "not passed"
        finished = f"{verdict} · progress {shown_score(world['progress']):.1f}"
        yield f"  {name} · {_refused(world['refusal']) if 'refusal' in world else finished}"
        yield from _printed(world, "    ")


def _printed(result: Mapping[str, Any], indent: str) -> Iterator[str]:
    for printed in result.get("printed", []):
        yield from (f"{indent}> {line}" for line in printed.split("\n"))


def _error(error: Mapping[str, Any]) -> str:
    return f"Line {error['line']}: {error['message']}" if "line" in error else str(error["message"])


def _refused(refusal: Mapping[str, Any]) -> str:
    place = f"line {refusal['line']}" if "line" in refusal else f"block {refusal['sourceBlockId']}"
    return f"refused · {place} · {refusal['message']}"
