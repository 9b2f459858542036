"""Generated answers: students who work alone, and ways to disguise a copy. None is run."""

from collections.abc import Callable, Iterator
from copy import deepcopy
from random import Random
from typing import Any

import simulator

Node = dict[str, Any]
_NAMES = ("n", "size", "step", "amount", "value", "dist", "thing", "count", "it", "go", "job")


def nodes_in(program: Node | None, challenge: simulator.Challenge) -> list[Node]:
    if not program:
        return []
    faces = simulator.faces_of(program, challenge.vocabulary)
    return list(program.get("nodes") or (faces.get("nodes", []) if faces else []))


def _stacks(nodes: list[Node]) -> Iterator[list[Node]]:
    yield nodes
    for node in nodes:
        for branch in (node, *node.get("elifs", [])):
            for inside in ("body", "else"):
                if branch.get(inside):
                    yield from _stacks(branch[inside])


def _with_numbers(value: Any, change: Callable[[float], Any]) -> Any:
    """Counts, ranges and indexes are left alone."""
    if isinstance(value, list):
        return [_with_numbers(item, change) for item in value]
    if isinstance(value, dict):
        kept = ("line", "count", "index", "in")
        return {k: v if k in kept else _with_numbers(v, change) for k, v in value.items()}
    return change(value) if type(value) in (int, float) else value


def _commands(nodes: list[Node], challenge: simulator.Challenge) -> list[Node]:
    calls = challenge.vocabulary.rig.calls
    return [node for stack in _stacks(nodes) for node in stack if node["type"] in calls]


def independent(challenge: simulator.Challenge, random: Random, converging: float) -> list[Node]:
    """The solution as one student might find it. `converging` of them find it exactly."""
    solution = nodes_in(challenge.reference, challenge)
    starter = nodes_in(challenge.starter, challenge)
    if random.random() < converging:
        return rename(solution, challenge, random)
    if random.random() < 0.08:
        return deepcopy(starter)
    missing = random.uniform(0.1, 0.7)

    def guess(number: float) -> float:
        if random.random() > missing:
            return number
        # Children choose round numbers, so that guesses often agree.
        grid = 5 if abs(number) >= 10 else 1 if isinstance(number, int) and number > 3 else 0.1
        return round(round(number * random.gauss(1, 0.2) / grid) * grid, 2)

    nodes = [
        deepcopy(node) if node in starter and random.random() < 0.8 else _with_numbers(node, guess)
        for node in solution
    ]
    if random.random() < 0.3:
        nodes = nodes[: random.randint(len(nodes) // 2 + 1, len(nodes))]
    if random.random() < 0.25:
        nodes = [each for node in nodes for each in _unrolled(node)]
    commands = _commands(solution + starter, challenge)
    missing = 0.8
    for _ in range(random.choice((0, 0, 1, 1, 2, 3, 5)) if commands else 0):
        stack = random.choice(list(_stacks(nodes)))
        stack.insert(random.randint(0, len(stack)), _with_numbers(random.choice(commands), guess))
    if random.random() < 0.3:
        nodes = reorder(nodes, challenge, random)
    return rename(nodes, challenge, random)


def _unrolled(node: Node) -> list[Node]:
    if node["type"] == "repeat" and isinstance(node["count"], int) and node["count"] <= 5:
        return [deepcopy(each) for each in node["body"] * node["count"]]
    return [node]


def rename(nodes: list[Node], challenge: simulator.Challenge, random: Random) -> list[Node]:
    names: dict[str, str] = {}

    def renamed(name: str) -> str:
        return names.setdefault(name, f"{random.choice(_NAMES)}{len(names)}")

    def visit(value: Any) -> Any:
        if isinstance(value, list):
            return [visit(item) for item in value]
        if not isinstance(value, dict):
            return value
        node = {key: visit(item) for key, item in value.items()}
        name = node.get("name")
        if name and not (
            node["type"] == "call" and (name == "range" or challenge.vocabulary.builtin(name))
        ):
            node["name"] = renamed(name)
        return node | {k: list(map(renamed, node[k])) for k in ("params", "names") if k in node}

    return list(visit(nodes))


def _inserting(nodes: list[Node], random: Random, extras: list[Node]) -> list[Node]:
    nodes = deepcopy(nodes)
    stacks = list(_stacks(nodes))
    for extra in random.choices(extras, k=random.randint(2, 5)):
        stack = nodes if extra["type"] == "def" else random.choice(stacks)
        stack.insert(random.randint(0, len(stack)), deepcopy(extra))
    return nodes


def pad(nodes: list[Node], challenge: simulator.Challenge, random: Random) -> list[Node]:
    """Waits, comments, and commands given again."""
    idle: list[Node] = [{"type": "wait", "durationMs": 50}, {"type": "comment", "text": "my idea"}]
    return _inserting(nodes, random, idle + _commands(nodes, challenge)[:2])


def add_dead_code(nodes: list[Node], challenge: simulator.Challenge, random: Random) -> list[Node]:
    body = _commands(nodes, challenge)[-3:] or [{"type": "pass"}]
    never = {"type": "compare", "ops": [">"], "values": [1, 2]}
    extras: list[Node] = [
        {"type": "if", "condition": never, "body": body},
        {"type": "def", "name": "spare", "params": [], "body": body},
        {"type": "set", "target": {"type": "variable", "name": "unused"}, "value": 7},
    ]
    return _inserting(nodes, random, extras)


def nudge(nodes: list[Node], challenge: simulator.Challenge, random: Random) -> list[Node]:
    """Half of the numbers move: by 1 or 2 if they are 10 or more, and else by up to 5%."""

    def nudged(number: float) -> float:
        if random.random() < 0.5:
            return number
        if abs(number) >= 10:
            return number + random.choice((-2, -1, 1, 2))
        return round(number * random.uniform(0.95, 1.05), 2)

    return list(_with_numbers(nodes, nudged))


def reorder(nodes: list[Node], challenge: simulator.Challenge, random: Random) -> list[Node]:
    """Two neighbours change places."""
    nodes = deepcopy(nodes)
    if stacks := [stack for stack in _stacks(nodes) if len(stack) > 1]:
        stack = random.choice(stacks)
        at = random.randrange(len(stack) - 1)
        stack[at], stack[at + 1] = stack[at + 1], stack[at]
    return nodes


def in_python(nodes: list[Node], challenge: simulator.Challenge) -> Node:
    faces = simulator.faces_of({"nodes": nodes}, challenge.vocabulary)
    assert faces
    return {"python": faces["python"]}


def _disguise(*changes: Callable[..., list[Node]], as_python: bool = False) -> Callable[..., Node]:
    def disguised(nodes: list[Node], challenge: simulator.Challenge, random: Random) -> Node:
        for change in changes:
            if change is not add_dead_code or _has_room_for_dead_code(challenge):
                nodes = change(nodes, challenge, random)
        return in_python(nodes, challenge) if as_python else {"nodes": nodes}

    return disguised


def _has_room_for_dead_code(challenge: simulator.Challenge) -> bool:
    return {"if", "functions", "variables"} <= set(challenge.vocabulary.allowed)


DISGUISES = {
    "None": _disguise(),
    "Blocks to Python": _disguise(as_python=True),
    "Renamed": _disguise(rename),
    "Padded": _disguise(pad),
    "Dead code": lambda *given: {"nodes": add_dead_code(*given)},
    "Nudged numbers": _disguise(nudge),
    "Reordered": _disguise(reorder),
    "All at once": _disguise(nudge, reorder, pad, add_dead_code, rename, as_python=True),
}
