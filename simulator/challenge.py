"""Loading a challenge document, and the part of it that students may see."""

import copy
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import Field, ValidationError, field_validator

from simulator.document import Document, Identifier, Name, Storable, Whole
from simulator.errors import BadChallenge, problem_at, problems_of
from simulator.language.program import SHARED_BLOCK_TYPES
from simulator.protocol import Pose
from simulator.rig import Rig
from simulator.rigs import rig_class, rig_names
from simulator.scoring import COMMAND_COST, ONE_STAR, THIRD_STAR, TWO_STARS, Scoring
from simulator.wording import excerpt, gettext_noop, say

Prose = Annotated[str, Field(max_length=20_000), Storable]
# Whether these run is a matter for publishing: a draft loads with an unfinished program.
StoredProgram = Annotated[dict[str, Any], Storable]


class TeacherNote(Document):
    aim: Prose = ""
    mistakes: Prose = ""
    question: Prose = ""

    @field_validator("mistakes", mode="before")
    @classmethod
    def _list_as_markdown(cls, value: object) -> object:
        if isinstance(value, list) and all(isinstance(item, str) for item in value):
            return "\n".join(f"- {item}" for item in value)
        return value


class ChallengeDocument(Document):
    format: Annotated[int, Field(ge=1, le=1), Whole]
    slug: Identifier
    title: Name
    rig: Identifier
    blocks: Annotated[list[Identifier], Field(min_length=1, max_length=50)]
    scoring: Scoring
    world: dict[str, Any]
    brief: Prose = ""
    hints: Annotated[list[Prose], Field(max_length=50)] = []
    starter: StoredProgram | None = None
    reference: StoredProgram | None = None
    # Its place in the course. Units are ordered by their first challenge.
    unit: Annotated[str, Field(max_length=200), Storable] = ""
    position: Annotated[int, Field(ge=0, le=1_000_000), Whole] | None = None
    teacher_note: TeacherNote | None = None


@dataclass(frozen=True, eq=False)
class Challenge:
    slug: str
    title: str
    rig: str
    blocks: tuple[str, ...]
    scoring: Scoring
    brief: str
    hints: tuple[str, ...]
    starter: dict[str, Any] | None
    reference: dict[str, Any] | None
    unit: str
    position: int | None
    teacher_note: TeacherNote | None
    # The rig, set up in this challenge's world.
    machine: Rig[Any, Any]
    idle_completion: float

    @property
    def initial_pose(self) -> Pose:
        return self.machine.initial_pose

    def to_public(self) -> dict[str, Any]:
        """All that a student may be sent. Keys that no model names are left out at every level."""
        starter = self.starter and {"nodes": copy.deepcopy(self.starter.get("nodes", []))}
        return {
            "format": 1,
            "slug": self.slug,
            "title": self.title,
            "rig": self.rig,
            "blocks": list(self.blocks),
            "scoring": self.scoring.model_dump(mode="json", by_alias=True),
            "world": self.machine.world.model_dump(mode="json", by_alias=True),
            "brief": self.brief,
            "hints": list(self.hints),
            "starter": starter or None,
            "idleCompletion": self.idle_completion,
            "rules": {
                "commandCost": COMMAND_COST,
                "oneStar": ONE_STAR,
                "twoStars": TWO_STARS,
                "thirdStar": THIRD_STAR,
            },
        }


def load_challenge(value: object) -> Challenge:
    """Raises BadChallenge, whose problems name the place and the cause."""
    try:
        document = ChallengeDocument.model_validate(value)
    except ValidationError as error:
        raise BadChallenge(problems_of(error, "bad-challenge")) from None
    machine = _set_up_rig(document)
    return Challenge(
        slug=document.slug,
        title=document.title,
        rig=document.rig,
        blocks=tuple(dict.fromkeys(document.blocks)),
        scoring=document.scoring,
        brief=document.brief,
        hints=tuple(document.hints),
        starter=copy.deepcopy(document.starter),
        reference=copy.deepcopy(document.reference),
        unit=document.unit,
        position=document.position,
        teacher_note=document.teacher_note,
        machine=machine,
        idle_completion=machine.plan([]).sweep().completion,
    )


def draw(challenge: Challenge, result: Mapping[str, Any] | None) -> str:
    """An SVG of the world after a result, or with None, as it should end up."""
    return challenge.machine.draw(result)


def require_rig(name: object) -> type[Rig[Any, Any]]:
    """Raises BadChallenge for anything but a rig's name."""
    _require_choice("rig", "unknown-rig", excerpt(name, 80), rig_names())
    return rig_class(str(name))


def _set_up_rig(document: ChallengeDocument) -> Rig[Any, Any]:
    rig = require_rig(document.rig)
    for index, block_type in enumerate(document.blocks):
        known = (*rig.block_types, *SHARED_BLOCK_TYPES)
        _require_choice(f"blocks[{index}]", "unknown-block", block_type, known)
    try:
        world = rig.world_model.model_validate(document.world)
    except ValidationError as error:
        raise BadChallenge(problems_of(error, "bad-challenge", "world")) from None
    return rig(world)


def _require_choice(place: str, code: str, name: str, choices: tuple[str, ...]) -> None:
    if name not in choices:
        template = gettext_noop('"{name}" is not one of {choices}')
        cause = say(template, name=name, choices=", ".join(choices))
        raise BadChallenge([problem_at(place, code, cause)])
