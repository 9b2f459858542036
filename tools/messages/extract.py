"""Finds the English text in Python, templates, TypeScript and the shipped challenges."""

import ast
import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from django.utils.translation.template import templatize

from challenges.catalogue.languages import CONTEXT, PARAGRAPH_BREAK

ROOT = Path(__file__).resolve().parents[2]
PACKAGES = (
    "accounts bridge challenges classrooms common config labs offline operations simulator versus"
)

# What each marker's leading arguments are.
_ARGUMENTS = {
    **dict.fromkeys(("_", "gettext", "gettext_lazy", "gettext_noop", "t"), ("text",)),
    **dict.fromkeys(("ngettext", "ngettext_lazy", "tn"), ("text", "plural")),
    **dict.fromkeys(("pgettext", "pgettext_lazy"), ("context", "text")),
    "npgettext": ("context", "text", "plural"),
}
_LITERAL = r""""(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'"""
_LITERALS = rf"\(\s*((?:u?(?:{_LITERAL})\s*,?\s*)+)(?<=[\s,\"'])"
_SCRIPT_CALL = re.compile(rf"(?<![\w$])(?<!\w\.)(tn?){_LITERALS}")
_TEMPLATE_CALL = re.compile(rf"\b(_|n?p?gettext){_LITERALS}")


class Message(NamedTuple):
    text: str
    plural: str = ""
    context: str | None = None


Found = Iterator[tuple[Message, Path]]


def server_messages() -> Found:
    for package in PACKAGES.split():
        for path in sorted((ROOT / package).rglob("*")):
            if path.suffix == ".py" and "migrations" not in path.parts:
                yield from ((message, path) for message in in_python(path.read_text()))
            elif path.is_file() and "templates" in path.relative_to(ROOT).parts:
                yield from ((message, path) for message in in_template(path.read_text()))
    for path in sorted((ROOT / "challenges/shipped").glob("*.json")):
        document = json.loads(path.read_text())
        texts = [document.get(key) for key in ("title", "unit", "brief")]
        for text in filter(None, texts + document.get("hints", [])):
            for paragraph in text.split(PARAGRAPH_BREAK):
                yield Message(paragraph, context=CONTEXT), path


def browser_messages() -> Found:
    for path in sorted((ROOT / "frontend/src").rglob("*.ts*")):
        if ".test." not in path.name:
            yield from ((message, path) for message in in_script(path.read_text()))


def in_python(source: str) -> Iterator[Message]:
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Call):
            name = getattr(node.func, "id", None) or getattr(node.func, "attr", "")
            yield from _marked(name, [getattr(argument, "value", None) for argument in node.args])


def in_template(source: str) -> Iterator[Message]:
    return _in_calls(_TEMPLATE_CALL, templatize(source))


def in_script(source: str) -> Iterator[Message]:
    """xgettext is no use here: it takes an apostrophe in JSX for the start of a string."""
    return _in_calls(_SCRIPT_CALL, source)


def _in_calls(pattern: re.Pattern[str], source: str) -> Iterator[Message]:
    for name, literals in pattern.findall(source):
        yield from _marked(name, [ast.literal_eval(one) for one in re.findall(_LITERAL, literals)])


def _marked(name: str, arguments: list[object]) -> Iterator[Message]:
    if name == "challenge_text":
        name, arguments = "pgettext", [CONTEXT, *arguments]
    keys = _ARGUMENTS.get(name, ())
    pairs = zip(keys, arguments, strict=False)
    parts = {key: value for key, value in pairs if isinstance(value, str) and value}
    if keys and len(parts) == len(keys):
        yield Message(**parts)
