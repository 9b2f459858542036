"""One program in both its faces, for an editor that shows blocks and Python side by side."""

from typing import Any

from simulator.errors import BadProgram
from simulator.language.python.printer import print_python
from simulator.language.reading import nodes_of
from simulator.language.vocabulary import Vocabulary
from simulator.protocol import Faces


def faces_of(program: Any, vocabulary: Vocabulary) -> Faces | None:
    """None for Python that does not compile. Blocks with mistakes in them still have both."""
    try:
        nodes = nodes_of(program, vocabulary)
    except BadProgram:
        return None
    if nodes is program.get("nodes"):
        text, lines = print_python(nodes, vocabulary.calls())
        return Faces(python=text, lines=lines)
    return Faces(nodes=nodes, lines=_lines_in(nodes))


def bare_program(value: object) -> dict[str, Any] | None:
    """The face that the engine would read, without other keys. None if there is neither.

    >>> bare_program({"python": "grip()", "author": "Ada"})
    {'python': 'grip()'}
    """
    match value:
        case {"nodes": list(nodes)}:
            return {"nodes": nodes}
        case {"python": str(text)}:
            return {"python": text}
    return None


def _lines_in(nodes: list[Any]) -> dict[str, int]:
    lines = {}
    for node in nodes:
        lines[node["sourceBlockId"]] = node["line"]
        for inside in ("body", "elifs", "else"):
            lines |= _lines_in(node.get(inside, []))
    return lines
