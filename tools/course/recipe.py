"""From a recipe to a challenge file. Every figure in the file comes from the engine."""

import importlib
import inspect
import json
import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

import simulator
from simulator.authoring.making import playable, with_reference, with_worlds
from simulator.language.reading import nodes_of
from simulator.scoring import program_cost
from simulator.teaching import Work

Json = dict[str, Any]

RECIPES = Path(__file__).parent
SHIPPED = RECIPES.parents[1] / "challenges" / "shipped"
WEIGHTS = {"completion": 0.6, "efficiency": 0.25, "time": 0.15}


class BadRecipe(ValueError):
    pass


@dataclass(frozen=True)
class Note:
    """For the teacher: what the challenge teaches, what goes wrong, and something to discuss."""

    aim: str
    mistakes: Sequence[str]
    question: str


@dataclass(frozen=True)
class Prediction:
    """About what the starter will do. `answer` indexes `choices`.

    `shows` proves the answer: it is given the starter's result in the shown worlds.
    """

    question: str
    choices: Sequence[str]
    answer: int
    why: str
    shows: Callable[[Json], bool]


@dataclass(frozen=True)
class Slip:
    """A mistake that students make, in Python, and the hint for a run that behaves like it."""

    program: str
    hint: str


@dataclass(frozen=True, kw_only=True)
class _Teaching:
    concepts: Sequence[str] = ()
    requires: Sequence[str] = ()
    work: Work = "make"
    prediction: Prediction | None = None
    # With "python", the starter is kept as text, and opens so.
    face: Literal["blocks", "python"] = "blocks"
    # By name, in Python: answers that dodge the idea.
    lazy: Mapping[str, str] = field(default_factory=dict)
    slips: Sequence[Slip] = ()


@dataclass(frozen=True)
class Recipe(_Teaching):
    """`starter` and `reference` are Python, or lists of Program IR nodes."""

    title: str
    brief: str
    hints: Sequence[str]
    blocks: Sequence[str]
    starter: str | Sequence[Json]
    reference: str | Sequence[Json]
    world: Json
    unit: str
    position: int
    note: Note


@dataclass(frozen=True)
class Setting:
    """One of a sensing challenge's worlds, whole. The reference sets its target."""

    world: Json
    order: Json | None = None
    hidden: bool = False


@dataclass(frozen=True)
class SensingRecipe(_Teaching):
    """One program for several worlds. `starter` and `reference` are Python, stored as nodes."""

    title: str
    brief: str
    hints: Sequence[str]
    blocks: Sequence[str]
    starter: str
    reference: str
    settings: Sequence[Setting]
    unit: str
    position: int
    note: Note


def find_recipes() -> dict[str, Path]:
    """Each slug's recipe file."""
    found: dict[str, Path] = {}
    for path in sorted(RECIPES.glob("*/[!_]*.py")):
        slug = path.stem.replace("_", "-")
        if found.setdefault(slug, path) != path:
            raise BadRecipe(f"Both {found[slug]} and {path} make {slug}.")
    return found


def rehearse(rig: str, world: Json, blocks: Sequence[str], nodes: Sequence[Json]) -> Json:
    """The replay result of a program that must run to its end."""
    draft = {
        "format": 1,
        "slug": "rehearsal",
        "title": "Rehearsal",
        "rig": rig,
        "blocks": list(blocks),
        "scoring": {"weights": WEIGHTS, "referenceProgramCost": 1, "referenceTimeMs": 1},
        "world": world,
    }
    result = simulator.replay(simulator.load_challenge(draft), {"nodes": list(nodes)}).to_json()
    if result["outcome"] != "completed":
        cause = result.get("refusal") or result["errors"]
        raise BadRecipe(f"The program is {result['outcome']}: {cause}")
    return dict(result)


def build_recipe(slug: str) -> Recipe | SensingRecipe:
    path = find_recipes()[slug]
    module = importlib.import_module(f"{__package__}.{path.parent.name}.{path.stem}")
    recipe: Recipe | SensingRecipe = module.build()
    return recipe


def make_document(slug: str, recipe: Recipe | SensingRecipe | None = None) -> Json:
    recipe, rig = recipe or build_recipe(slug), find_recipes()[slug].parent.name
    heading = {
        "format": 1,
        "slug": slug,
        "title": recipe.title,
        "rig": rig,
        "unit": recipe.unit,
        "position": recipe.position,
        "brief": recipe.brief,
        "hints": list(recipe.hints),
        "teacherNote": {
            "aim": recipe.note.aim,
            "mistakes": "\n".join(f"- {mistake}" for mistake in recipe.note.mistakes),
            "question": recipe.note.question,
        },
        "blocks": list(recipe.blocks),
        **_teaching(recipe),
    }
    if isinstance(recipe, SensingRecipe):
        document = _in_several_worlds(heading, recipe)
    else:
        document = _in_one_world(heading, recipe)
    simulator.load_challenge(document)
    return document


def _teaching(recipe: _Teaching) -> Json:
    asked = recipe.prediction
    keys = {
        "concepts": list(recipe.concepts),
        "requires": list(recipe.requires),
        "work": recipe.work,
        "prediction": asked
        and {
            "question": asked.question,
            "choices": list(asked.choices),
            "answer": asked.answer,
            "why": asked.why,
        },
        "slips": [{"program": _typed(slip.program), "hint": slip.hint} for slip in recipe.slips],
        "lazy": [{"name": name, "program": _typed(text)} for name, text in recipe.lazy.items()],
    }
    return {key: value for key, value in keys.items() if value}


def _typed(text: str) -> Json:
    # The line break keeps a first line's body indented.
    return {"python": inspect.cleandoc("\n" + text) + "\n"}


def _programs(draft: Json, recipe: Recipe | SensingRecipe) -> tuple[Json, Json]:
    """The starter and the reference, as they are stored."""
    vocabulary = simulator.load_challenge(playable(draft)).vocabulary
    starter, reference = (
        {"nodes": _unplaced(nodes_of(_typed(given), vocabulary))}
        if isinstance(given, str)
        else {"nodes": list(given)}
        for given in (recipe.starter, recipe.reference)
    )
    if recipe.face == "blocks":
        return starter, reference
    if not isinstance(recipe.starter, str):
        raise BadRecipe("A starter that opens in Python must be written in Python.")
    return _typed(recipe.starter), reference


def _in_one_world(heading: Json, recipe: Recipe) -> Json:
    starter, reference = _programs(heading | {"world": recipe.world}, recipe)
    metrics = rehearse(heading["rig"], recipe.world, recipe.blocks, reference["nodes"])["metrics"]
    return heading | {
        "scoring": {
            "weights": WEIGHTS,
            "referenceProgramCost": program_cost(metrics),
            # Rounded up, so that a sum's last bit never costs the reference its 100.
            "referenceTimeMs": math.ceil(metrics["estimatedDurationMs"] + 1e-6),
        },
        "starter": starter,
        "reference": reference,
        "world": recipe.world,
    }


def _in_several_worlds(heading: Json, recipe: SensingRecipe) -> Json:
    first, *others = recipe.settings
    draft = heading | {
        "scoring": {"weights": WEIGHTS, "referenceProgramCost": 0, "referenceTimeMs": 0},
        "starter": None,
        "reference": None,
        **_order_of(first),
        "world": first.world,
        "moreWorlds": [{"hidden": other.hidden, **_order_of(other)} for other in others],
    }
    draft = with_worlds(draft, [setting.world for setting in recipe.settings])
    starter, reference = _programs(draft, recipe)
    return with_reference(draft | {"starter": starter}, reference)


def _order_of(setting: Setting) -> Json:
    return {"order": setting.order} if setting.order else {}


def _unplaced(value: Any) -> Any:
    """Compiled nodes, without the marks that tie them to lines of text."""
    if isinstance(value, list):
        return [_unplaced(item) for item in value]
    if isinstance(value, dict):
        return {k: _unplaced(v) for k, v in value.items() if k not in ("sourceBlockId", "line")}
    return value


def to_text(document: Json) -> str:
    """JSON that reads well in a diff: a line for each key or block, and one for a voxel list."""
    return _layout(document, "") + "\n"


def _layout(value: Any, indent: str) -> str:
    compact = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    if len(compact) <= 120 or isinstance(value, str):
        return compact
    inner = indent + "  "
    if isinstance(value, dict):
        lines = [f"{inner}{json.dumps(key)}: {_layout(item, inner)}" for key, item in value.items()]
        return "{\n" + ",\n".join(lines) + f"\n{indent}}}"
    if isinstance(value[0], dict | str):
        return "[\n" + ",\n".join(inner + _layout(item, inner) for item in value) + f"\n{indent}]"
    return compact
