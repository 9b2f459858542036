"""How two documents differ, in words that can stand side by side."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from typing import Any

from django.utils.translation import gettext as _

from challenges.models import ChallengeVersion
from challenges.schemas import PartDifference, Passage
from challenges.studio.parts import Json, Part, changed_parts, in_full
from simulator.language.faces import bare_program
from simulator.language.python.printer import print_python
from simulator.language.vocabulary import WAIT
from simulator.rigs import rig_class

MAX_TEXT_LENGTH = 20_000
MAX_SETTINGS_SHOWN = 12
# A longer list, such as hair or a footpath, is counted and not spelt out.
MAX_NUMBERS_SHOWN = 4
# Chinese has no spaces, so each of its characters counts as a word.
_WORD = re.compile(r"\s*[\u3000-\u9fff]|\s*[^\s\u3000-\u9fff]+|\s+")


def between_versions(before: ChallengeVersion, after: ChallengeVersion) -> list[PartDifference]:
    old, new = in_full(before), in_full(after)
    return [difference(part, old, new) for part in changed_parts(old, new)]


def difference(part: Part, before: Json, after: Json) -> PartDifference:
    values = part.of(before), part.of(after)
    is_settings = part.key in ("world", "scoring.weights")
    if part.key in ("reference", "starter") and not all(map(_is_list_of_moves, values)):
        texts = [_as_python(value, after["rig"]) for value in values]
    elif part.key in ("prediction", "slips", "lazy"):
        texts = [_as_entries(value) for value in values]
    else:
        texts = _changed_settings(*values) if is_settings else list(map(_as_text, values))
    old, new = (_WORD.findall(text[:MAX_TEXT_LENGTH]) for text in texts)
    found: PartDifference = {"key": part.key, "title": str(part.title), "before": [], "after": []}
    for kind, old_start, old_end, new_start, new_end in SequenceMatcher(
        None, old, new
    ).get_opcodes():
        found["before"] += _passage(old[old_start:old_end], kind)
        found["after"] += _passage(new[new_start:new_end], kind)
    return found


def unlike_first(first: Json, other: Json) -> list[str]:
    """What sets a world apart from the first, a setting to a line."""
    return _changed_settings(first, other)[1].splitlines()


def _passage(words: list[str], kind: str) -> list[Passage]:
    return [{"text": "".join(words), "isChanged": kind != "equal"}] if words else []


def _as_text(value: Any) -> str:
    if isinstance(value, dict):
        return "\n".join(_program_lines(value.get("nodes"), ""))
    if isinstance(value, list):
        return "\n".join(f"• {item}" for item in value)
    return "" if value is None else str(value)


def _as_entries(value: Any) -> str:
    lines = []
    for name, item in _settings(value, ()) if value else ():
        text = " / ".join(map(str, item)) if isinstance(item, list) else _plain(item)
        lines.append(f"{name}: {text}")
    return "\n".join(lines)


def _is_list_of_moves(program: Any) -> bool:
    """Otherwise it reads better as Python."""
    if not isinstance(program, dict):
        return True
    inside = program.get("nodes", program.get("body", []))
    return (
        not program.keys() & {"python", "condition", "values", "params"}
        and not any(isinstance(value, dict) for value in program.values())
        and (not isinstance(inside, list) or all(map(_is_list_of_moves, inside)))
    )


def _as_python(program: Any, rig: str) -> str:
    match bare_program(program):
        case {"python": str(text)}:
            return text
        case {"nodes": list(nodes)}:
            return print_python(nodes, {"wait": WAIT, **rig_class(rig).calls}).text
    return ""


def _program_lines(nodes: Any, indent: str) -> Iterator[str]:
    for node in nodes if isinstance(nodes, list) else []:
        if isinstance(node, dict):
            names = sorted(node.keys() - {"type", "body"})
            fields = (f"{_spaced(name)} {_plain(node[name])}" for name in names)
            yield f"{indent}{_spaced(str(node.get('type')))}: {', '.join(fields)}".rstrip(": ")
            yield from _program_lines(node.get("body"), indent + "    ")


def _changed_settings(before: Any, after: Any) -> list[str]:
    old, new = dict(_settings(before, ())), dict(_settings(after, ()))
    changed = [name for name in old | new if old.get(name) != new.get(name)]
    was, now = [], []
    for name in changed[:MAX_SETTINGS_SHOWN]:
        first, second = _plain(old.get(name)), _plain(new.get(name))
        if first == second:
            second = _("{amount}, placed differently").format(amount=second)
        was.append(f"{name}: {first}")
        now.append(f"{name}: {second}")
    more = ["…"] if len(changed) > MAX_SETTINGS_SHOWN else []
    return ["\n".join(was + more), "\n".join(now + more)]


def _settings(value: Any, place: tuple[str, ...]) -> Iterator[tuple[str, Any]]:
    if isinstance(value, dict):
        for name, item in value.items():
            yield from _settings(item, (*place, _spaced(name)))
    elif isinstance(value, list) and value and all(isinstance(item, dict) for item in value):
        for number, item in enumerate(value, 1):
            yield from _settings(item, (*place, _spaced(str(item.get("id", number)))))
    else:
        yield " › ".join(place), value


def _plain(value: Any) -> str:
    if isinstance(value, bool):
        return _("yes") if value else _("no")
    if isinstance(value, float):
        return f"{value:.10g}"
    if isinstance(value, list):
        if 0 < len(value) <= MAX_NUMBERS_SHOWN:
            return f"({', '.join(map(_plain, value))})"
        return _("{count} in all").format(count=len(value))
    return "–" if value is None else str(value)


def _spaced(name: str) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])|-", " ", name).lower()
