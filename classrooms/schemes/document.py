"""A scheme as data, and as a file."""

import json
from typing import Annotated, Any, Literal

from django.core.exceptions import ValidationError as FieldError
from django.core.files.uploadedfile import UploadedFile
from django.utils.translation import gettext as _
from pydantic import BaseModel, ConfigDict, Field, StringConstraints, ValidationError
from pydantic.alias_generators import to_camel
from pydantic_core import ErrorDetails

from classrooms.assignments.forms import MAX_INSTRUCTIONS, MAX_ITEMS, AssignmentForm
from classrooms.models import Assignment
from classrooms.plans.material import lessons
from classrooms.schemes.settings import setting_fields
from common.errors import Rejection
from common.json_text import decode_json

KIND = "rigroom-scheme"
MAX_ENTRIES = 200
MAX_TITLE = 100
MAX_FILE_BYTES = 8 * 2**20
LISTED_FAULTS = 5

# No database stores a NUL.
Text = Annotated[str, StringConstraints(strip_whitespace=True, pattern=r"^[^\x00]*$")]
Title = Annotated[Text, Field(min_length=1, max_length=MAX_TITLE)]
Note = Annotated[Text, Field(max_length=MAX_INSTRUCTIONS)]
Slug = Annotated[str, StringConstraints(pattern=r"^[-\w]{1,80}$")]


class Strict(BaseModel):
    model_config = ConfigDict(
        extra="forbid", strict=True, alias_generator=to_camel, populate_by_name=True
    )


class Entry(Strict):
    """A lesson. With challenges, it is also an assignment that opens on its day."""

    title: Title
    # For teachers.
    note: Note = ""
    plan: Annotated[int, Field(ge=1, le=len(lessons()))] | None = None
    # On the day of the entry before it, and not on the next lesson day.
    same_day: bool = False
    challenges: Annotated[list[Slug], Field(max_length=MAX_ITEMS)] = []
    instructions: Note = ""
    # In lesson days. None: never late.
    due_after: Annotated[int, Field(ge=0, le=MAX_ENTRIES)] | None = None
    # By the names of `Assignment`'s fields.
    settings: dict[str, Any] = {}


class SchemeFile(Strict):
    kind: Literal["rigroom-scheme"]
    format: Literal[1]
    title: Title
    lessons: Annotated[list[Entry], Field(max_length=MAX_ENTRIES)]


def slots_of(entries: list[Entry]) -> list[int]:
    """Each entry's lesson day, counted from 0."""
    slots: list[int] = []
    for entry in entries:
        slots.append(slots[-1] + (not entry.same_day) if slots else 0)
    return slots


def write_file(title: str, entries: list[Entry]) -> str:
    listed = [entry.model_dump(by_alias=True, exclude_defaults=True) for entry in entries]
    document = {"kind": KIND, "format": 1, "title": title, "lessons": listed}
    return json.dumps(document, ensure_ascii=False, indent=2) + "\n"


def read_file(upload: UploadedFile | None) -> SchemeFile:
    if upload is None:
        raise _refusal(_("Choose a scheme's file first."))
    content = upload.read(MAX_FILE_BYTES + 1)
    if len(content) > MAX_FILE_BYTES:
        raise _refusal(_("This file is too large to be a scheme."))
    data = decode_json(content)
    if not isinstance(data, dict) or data.get("kind") != KIND:
        raise _refusal(
            _("This is not a scheme's file. Choose one that was exported from a scheme.")
        )
    if isinstance(data.get("format"), int) and data["format"] > 1:
        raise _refusal(_("This scheme comes from a newer Rigroom. This site needs upgrading."))
    try:
        scheme = SchemeFile.model_validate(data)
    except ValidationError as error:
        faults = [_explain(fault) for fault in error.errors()]
    else:
        faults = [
            _in_lesson(number, fault)
            for number, entry in enumerate(scheme.lessons, 1)
            for name, value in entry.settings.items()
            if (fault := _setting_fault(name, value))
        ]
    if faults:
        raise _refusal(" ".join(list(dict.fromkeys(faults))[:LISTED_FAULTS]))
    return scheme


def _refusal(message: str) -> Rejection:
    return Rejection("bad-scheme", message)


def _setting_fault(name: str, value: Any) -> str | None:
    field = setting_fields(Assignment).get(name)
    if field is None:
        return _unknown(name)
    # Fields would take "no" for true, and true for 1.
    default = field.get_default()
    is_alike = all(isinstance(value, kind) == isinstance(default, kind) for kind in (bool, str))
    wrong = _("“%(key)s” cannot be %(value)s.") % {"key": name, "value": _shown(value)}
    try:
        field.clean(value, None)
        if name in AssignmentForm.base_fields:
            AssignmentForm.base_fields[name].clean(str(value))
    except (FieldError, OverflowError):
        return wrong
    return None if is_alike else wrong


def _explain(fault: ErrorDetails) -> str:
    place = fault["loc"]
    is_in_lesson = len(place) > 1 and place[0] == "lessons"
    key = str(place[2] if is_in_lesson and len(place) > 2 else place[0] if place else "")
    limits = fault.get("ctx", {})
    values = {"key": key, "value": _shown(fault["input"])}
    match fault["type"]:
        case "missing" | "string_too_short":
            text = _("“%(key)s” is missing.") % values
        case "extra_forbidden":
            text = _unknown(key)
        case "too_long" | "string_too_long":
            values["limit"] = limits["max_length"]
            text = _("“%(key)s” is too long: the limit is %(limit)s.") % values
        case "int_type":
            text = _("“%(key)s” must be a whole number, without quotes, not %(value)s.") % values
        case _:
            text = _("“%(key)s” cannot be %(value)s.") % values
    return _in_lesson(int(place[1]) + 1, text) if is_in_lesson else text


def _unknown(key: str) -> str:
    return _("%(key)s is not something that a scheme has.") % {"key": _shown(key)}


def _in_lesson(number: int, fault: str) -> str:
    return _("Lesson %(number)s: %(fault)s") % {"number": number, "fault": fault}


def _shown(value: Any) -> str:
    """Short, and safe to send whatever characters it holds."""
    if isinstance(value, list | dict):
        return "[…]" if isinstance(value, list) else "{…}"
    return json.dumps(value, ensure_ascii=False)[:60].encode(errors="replace").decode()
