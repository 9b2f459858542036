"""What one player's browser sent in a round, in a form that others can send as their own."""

import json
import re
import uuid
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

Program = dict[str, Any]
UUID = re.compile(r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}")

JOIN, WORKBENCH, SAVES, TEST, SUBMIT, STANDINGS = STEPS = (
    "signing in and joining",
    "opening the workbench",
    "three edits, saved",
    "a Test",
    "submitting, scoring and standings",
    "reading the standings",
)


@dataclass
class Request:
    method: str
    path: str
    body: str | None
    content_type: str | None

    @property
    def is_static(self) -> bool:
        return self.path.startswith("/static/")


@dataclass
class Connection:
    path: str


@dataclass
class Message:
    """Sent down the workbench's socket."""

    text: str


Act = Request | Connection | Message


@dataclass
class Script:
    # What was particular to the player who was recorded.
    nickname: str
    code: str
    person: str = ""
    steps: defaultdict[str, list[Act]] = field(default_factory=lambda: defaultdict(list))
    test_ms: list[float] = field(default_factory=list)

    @property
    def last_save(self) -> str | None:
        return [act.body for act in self.steps[SAVES] if isinstance(act, Request)][-1]

    def summary(self, step: str) -> str:
        kinds = Counter(_kind(act) for act in self.steps[step])
        return ", ".join(f"{count} {kind}" for kind, count in kinds.items()) or "nothing"


@dataclass
class Part:
    """The script as one player says it."""

    script: Script
    nickname: str
    code: str
    # The program that they hand in, and the different ones that they go through on the way.
    program: Program
    drafts: Iterator[Program]
    person: str = ""
    _ids: dict[str, str] = field(default_factory=dict)

    def own(self, text: str) -> str:
        text = text.replace(self.script.code, self.code)
        return UUID.sub(self._own_id, text.replace(self.script.nickname, self.nickname))

    def own_json(self, text: str) -> dict[str, Any]:
        sent: dict[str, Any] = json.loads(self.own(text))
        if "program" in sent:
            # The last save counts at the deadline too, so it must be what they hand in.
            is_early_save = "blocks" in sent and text != self.script.last_save
            is_draft = is_early_save or sent.get("type") == "inspect"
            sent["program"] = next(self.drafts) if is_draft else self.program
        return sent

    def _own_id(self, found: re.Match[str]) -> str:
        if found[0] == self.script.person:
            return self.person
        return self._ids.setdefault(found[0], str(uuid.uuid4()))


def _kind(act: Act) -> str:
    if isinstance(act, Request):
        return "static" if act.is_static else act.method
    return "socket" if isinstance(act, Connection) else str(json.loads(act.text)["type"])
