"""Finds the English text in Python, templates, TypeScript and the shipped challenges."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from io import BytesIO
from pathlib import Path
from typing import Any, NamedTuple

from babel.messages.extract import DEFAULT_KEYWORDS, extract
from django.utils.translation.template import templatize

from challenges.catalogue.languages import CONTEXT, PARAGRAPH_BREAK
from classrooms.plans import material

ROOT = Path(__file__).resolve().parents[2]
RELEASED_TEXTS = ROOT / "released/challenge_texts.json"
PACKAGES = (
    "accounts bridge challenges classrooms common config labs "
    "lti offline oidc operations projects simulator versus"
)

_SCRIPT_MARKERS = {"t": None, "tn": (1, 2)}
_MARKERS = {
    **DEFAULT_KEYWORDS,
    **{f"{name}_lazy": DEFAULT_KEYWORDS[name] for name in ("gettext", "ngettext", "pgettext")},
    "gettext_noop": None,
}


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
            elif path.is_file() and "templates/" in path.relative_to(ROOT).as_posix():
                yield from ((message, path) for message in in_template(path.read_text()))
    for path in sorted((ROOT / "challenges/shipped").glob("*.json")):
        yield from _paragraphs(students_texts(json.loads(path.read_text())), path)
    for lesson in material.lessons():
        for question in lesson.questions:
            yield Message(question.ask, context=material.CONTEXT), material.FOLDER / "lessons"
    # An assignment keeps its version, and an arranged catalogue its units, through an upgrade.
    yield from _paragraphs(json.loads(RELEASED_TEXTS.read_text()), RELEASED_TEXTS)


def _paragraphs(texts: Iterable[str], path: Path) -> Found:
    for text in texts:
        for paragraph in text.split(PARAGRAPH_BREAK):
            yield Message(paragraph, context=CONTEXT), path


def students_texts(document: Mapping[str, Any]) -> Iterator[str]:
    """All that a student may read of a challenge."""
    asked = document.get("prediction", {})
    texts = [document.get(key) for key in ("title", "unit", "brief")] + document.get("hints", [])
    texts += [slip["hint"] for slip in document.get("slips", [])]
    texts += [asked.get("question"), *asked.get("choices", []), asked.get("why")]
    return filter(None, texts)


def browser_messages() -> Found:
    for path in sorted((ROOT / "frontend/src").rglob("*.ts*")):
        if ".test." not in path.name:
            yield from ((message, path) for message in in_script(path.read_text()))


def in_python(source: str) -> Iterator[Message]:
    yield from _marked("python", source, _MARKERS)
    for message in _marked("python", source, {"challenge_text": None}):
        yield message._replace(context=CONTEXT)


def in_template(source: str) -> Iterator[Message]:
    # In brackets, since Python's tokeniser would object to a template's indentation.
    return _marked("python", f"[{templatize(source)}]", _MARKERS)


def in_script(source: str) -> Iterator[Message]:
    # Escaped, since Babel takes an apostrophe in JSX for the start of a string.
    return _marked("javascript", re.sub(r"\b'\b", r"\\u0027", source), _SCRIPT_MARKERS)


def _marked(language: str, source: str, markers: Mapping[str, Any]) -> Iterator[Message]:
    found = extract(
        language, BytesIO(source.encode()), markers, options={"parse_template_string": True}
    )
    for _line, texts, _comments, context in found:
        text, plural = (texts, "") if isinstance(texts, str) else texts
        yield Message(text, plural, context)
