"""Loading a challenge document, and the part of it that students may see."""

import copy
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Annotated, Any

from pydantic import Field, ValidationError, field_validator

from simulator.document import Document, Identifier, Name, Storable, Whole
from simulator.errors import BadChallenge, BadControl, problem_at, problems_of
from simulator.language.concepts import Concept
from simulator.language.vocabulary import GROUPS, SHARED_BLOCK_TYPES, Vocabulary
from simulator.protocol import Pose, Problem
from simulator.rig import Rig
from simulator.rigs import rig_class, rig_names
from simulator.scoring import COMMAND_COST, ONE_STAR, THIRD_STAR, TWO_STARS, Scoring
from simulator.teaching import LazyAnswer, Prediction, Slip, StoredProgram, Work
from simulator.wording import Words, excerpt, gettext_noop, problem, say
from simulator.worlds import (
    MoreWorld,
    MoreWorlds,
    Order,
    World,
    no_such_world,
    patch_between,
    patched,
)

Prose = Annotated[str, Field(max_length=20_000), Storable]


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
    order: Order = {}
    more_worlds: MoreWorlds = []
    concepts: Annotated[list[Concept], Field(max_length=50)] = []
    # The concepts that a full mark needs.
    requires: Annotated[list[Concept], Field(max_length=50)] = []
    brief: Prose = ""
    hints: Annotated[list[Prose], Field(max_length=50)] = []
    starter: StoredProgram | None = None
    reference: StoredProgram | None = None
    # Its place in the course. Units are ordered by their first challenge.
    unit: Annotated[str, Field(max_length=200), Storable] = ""
    position: Annotated[int, Field(ge=0, le=1_000_000), Whole] | None = None
    teacher_note: TeacherNote | None = None
    work: Work | None = None
    prediction: Prediction | None = None
    slips: Annotated[list[Slip], Field(max_length=8)] = []
    lazy: Annotated[list[LazyAnswer], Field(max_length=12)] = []
    # Nothing is to be achieved, so no score and no target is shown.
    free_play: bool = False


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
    concepts: tuple[Concept, ...]
    requires: tuple[Concept, ...]
    # Those that a replay uses. Once `shown`, the hidden ones are not among them.
    worlds: tuple[World, ...]
    world_count: int
    vocabulary: Vocabulary
    work: Work | None = None
    prediction: Prediction | None = None
    slips: tuple[Slip, ...] = ()
    lazy: tuple[LazyAnswer, ...] = ()
    is_free_play: bool = False

    @property
    def machine(self) -> Rig[Any, Any]:
        """The rig, set up in the first world."""
        return self.worlds[0].machine

    @property
    def idle_completion(self) -> float:
        return self.worlds[0].idle_completion

    @property
    def has_more_worlds(self) -> bool:
        return self.world_count > 1

    @property
    def initial_pose(self) -> Pose:
        return self.machine.initial_pose

    def shown(self, opened: Collection[int] = ()) -> "Challenge":
        """As Run and Test have it: without its hidden worlds, but for those numbered here."""
        return self._with_hidden(opened) if opened else self._without_hidden

    @cached_property
    def _without_hidden(self) -> "Challenge":
        return self._with_hidden(())

    def _with_hidden(self, opened: Collection[int]) -> "Challenge":
        worlds = tuple(each for each in self.worlds if not each.hidden or each.number in opened)
        return self if len(worlds) == len(self.worlds) else replace(self, worlds=worlds)

    def world_numbered(self, number: int) -> World:
        """Raises BadControl, in the same words for a world that is left out as for none."""
        for world in self.worlds:
            if world.number == number:
                return world
        raise BadControl([no_such_world()])

    def to_public(self, opened: Collection[int] = ()) -> dict[str, Any]:
        """All that a student may be sent. Keys that no model names are left out at every level.

        A hidden world keeps its place, with nothing in it, unless `opened` has its number.
        """
        world = self.worlds[0].dump()
        public = {
            "format": 1,
            "slug": self.slug,
            "title": self.title,
            "rig": self.rig,
            "blocks": list(self.blocks),
            "scoring": self.scoring.model_dump(mode="json", by_alias=True),
            "world": world,
            "brief": self.brief,
            "hints": list(self.hints),
            "starter": _public_program(self.starter),
            "idleCompletion": self.idle_completion,
            "rules": {
                "commandCost": COMMAND_COST,
                "oneStar": ONE_STAR,
                "twoStars": TWO_STARS,
                "thirdStar": THIRD_STAR,
            },
        }
        more: list[dict[str, Any]] = [{"hidden": True} for _ in range(self.world_count - 1)]
        for other in self.shown(opened).worlds[1:]:
            more[other.number - 1] = {
                "patch": patch_between(world, other.dump()),
                "order": copy.deepcopy(other.order),
                "hidden": other.hidden,
                "idleCompletion": other.idle_completion,
            }
        optional = {
            "order": copy.deepcopy(self.worlds[0].order),
            "moreWorlds": more,
            "concepts": list(self.concepts),
            "requires": list(self.requires),
            "work": self.work,
            "freePlay": self.is_free_play,
        }
        return public | {key: value for key, value in optional.items() if value}


def _public_program(program: dict[str, Any] | None) -> dict[str, Any] | None:
    if not program:
        return None
    if "python" in program and "nodes" not in program:
        return {"python": program["python"]}
    return {"nodes": copy.deepcopy(program.get("nodes", []))}


def load_challenge(value: object) -> Challenge:
    """Raises BadChallenge, whose problems name the place and the cause.

    >>> from simulator import blank_document
    >>> load_challenge(blank_document("arm") | {"title": ""})
    Traceback (most recent call last):
    simulator.errors.BadChallenge: title: This cannot be empty
    """
    try:
        document = ChallengeDocument.model_validate(value)
    except ValidationError as error:
        raise BadChallenge(problems_of(error, "bad-challenge")) from None
    worlds, blocks = _set_up_worlds(document), tuple(dict.fromkeys(document.blocks))
    orders = frozenset(name for world in worlds for name in world.order)
    return Challenge(
        slug=document.slug,
        title=document.title,
        rig=document.rig,
        blocks=blocks,
        scoring=document.scoring,
        brief=document.brief,
        hints=tuple(document.hints),
        starter=copy.deepcopy(document.starter),
        reference=copy.deepcopy(document.reference),
        unit=document.unit,
        position=document.position,
        teacher_note=document.teacher_note,
        concepts=tuple(dict.fromkeys(document.concepts)),
        requires=tuple(dict.fromkeys(document.requires)),
        worlds=worlds,
        world_count=len(worlds),
        vocabulary=Vocabulary(worlds[0].machine, blocks, orders),
        work=document.work,
        prediction=document.prediction,
        slips=tuple(document.slips),
        lazy=tuple(document.lazy),
        is_free_play=document.free_play,
    )


def draw(challenge: Challenge, result: Mapping[str, Any] | None) -> str:
    """An SVG of the first world after a result, or with None, as it should end up.

    >>> from simulator import blank_document
    >>> draw(load_challenge(blank_document("walker")), None)[:4]
    '<svg'
    """
    return challenge.machine.draw(result)


def require_rig(name: object) -> type[Rig[Any, Any]]:
    """Raises BadChallenge for anything but a rig's name."""
    _require_choice("rig", "unknown-rig", excerpt(name, 80), rig_names())
    return rig_class(str(name))


def _set_up_worlds(document: ChallengeDocument) -> tuple[World, ...]:
    rig = require_rig(document.rig)
    for index, block_type in enumerate(document.blocks):
        known = (*rig.block_types, *SHARED_BLOCK_TYPES, *GROUPS)
        _require_choice(f"blocks[{index}]", "unknown-block", block_type, known)
    worlds = []
    for number, more in enumerate([MoreWorld(), *document.more_worlds]):
        try:
            machine = _set_up(rig, patched(document.world, more.patch))
        except BadChallenge as bad:
            raise BadChallenge(in_world(number, bad.problems)) if number else bad from None
        order = copy.deepcopy(document.order if more.order is None else more.order)
        idle_completion = machine.plan([]).sweep().completion
        worlds.append(World(number, machine, order, more.hidden, idle_completion))
    return tuple(worlds)


def in_world(number: int, problems: list[Problem]) -> list[Problem]:
    template = gettext_noop("In world {number}: {cause}")
    causes = (Words(found["template"], found["values"]) for found in problems)
    return [
        {**found, **problem(found["code"], say(template, number=number + 1, cause=cause))}
        for found, cause in zip(problems, causes, strict=True)
    ]


def _set_up(rig: type[Rig[Any, Any]], world: dict[str, Any]) -> Rig[Any, Any]:
    try:
        return rig(rig.world_model.model_validate(world))
    except ValidationError as error:
        raise BadChallenge(problems_of(error, "bad-challenge", "world")) from None


def _require_choice(place: str, code: str, name: str, choices: tuple[str, ...]) -> None:
    if name not in choices:
        template = gettext_noop('"{name}" is not one of {choices}')
        cause = say(template, name=name, choices=", ".join(choices))
        raise BadChallenge([problem_at(place, code, cause)])
