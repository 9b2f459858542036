"""The linkage file."""

from collections import Counter
from collections.abc import Mapping
from typing import Annotated, Any, Literal, Self

from pydantic import Field, ValidationError, field_validator, model_validator

from simulator.document import Document, Storable
from simulator.errors import BadInput, problem_at, problems_of
from simulator.wording import excerpt, gettext_noop, say

MIN_LENGTH = 0.01
MAX_LENGTH = 10_000

Label = Annotated[str, Field(pattern=r"^[A-Za-z][A-Za-z0-9]{0,7}$")]
Length = Annotated[float, Field(ge=MIN_LENGTH, le=MAX_LENGTH)]
Offset = Annotated[float, Field(ge=-MAX_LENGTH, le=MAX_LENGTH)]


class BadLinkage(BadInput):
    """A linkage file cannot be read."""


class FixedPin(Document):
    id: Label
    x: Offset
    y: Offset
    # Naming an offset lets it be set like a length.
    x_name: Label | None = None
    y_name: Label | None = None


class FreePin(Document):
    id: Label
    # Looking from the far end of the first bar that holds it to the far end of the second.
    side: Literal["left", "right"]


class Bar(Document):
    id: Label
    pins: Annotated[list[Label], Field(min_length=2, max_length=2)]
    length: Length


class Linkage(Document):
    format: Literal[1]
    name: Annotated[str, Field(max_length=80), Storable] = ""
    fixed: Annotated[list[FixedPin], Field(min_length=1, max_length=6)]
    # From a fixed pin, the axle, to a pin that is listed nowhere else.
    crank: Bar
    free: Annotated[list[FreePin], Field(max_length=14)]
    bars: Annotated[list[Bar], Field(max_length=32)]
    foot: Label

    @field_validator("format", mode="before")
    @classmethod
    def _is_no_boolean(cls, value: object) -> object:
        return None if isinstance(value, bool) else value

    @model_validator(mode="after")
    def _names_agree(self) -> Self:
        pins = self.pin_ids
        names = [bar.id for bar in self.all_bars] + [name for name, _ in self._offsets()]
        for kind, labels in (("pins", pins), ("bars or offsets", names)):
            label, count = Counter(labels).most_common(1)[0]
            if count > 1:
                raise ValueError(f"Two {kind} are called {label}")
        if self.crank.pins[0] not in (pin.id for pin in self.fixed):
            raise ValueError("The crank must start at a fixed pin")
        for bar in self.bars:
            if bar.pins[0] == bar.pins[1]:
                raise ValueError(f"Bar {bar.id} joins pin {bar.pins[0]} to itself")
            for pin in bar.pins:
                if pin not in pins:
                    raise ValueError(f"Bar {bar.id} ends at {pin}, which is not a pin")
        if self.foot not in pins:
            raise ValueError(f"The foot, {self.foot}, is not a pin")
        return self

    @property
    def pin_ids(self) -> list[str]:
        return [*(pin.id for pin in self.fixed), self.crank.pins[1], *(p.id for p in self.free)]

    @property
    def all_bars(self) -> list[Bar]:
        return [self.crank, *self.bars]

    @property
    def dimensions(self) -> dict[str, float]:
        """Every length and named offset."""
        return {bar.id: bar.length for bar in self.all_bars} | dict(self._offsets())

    def _offsets(self) -> list[tuple[str, float]]:
        pairs = (pair for pin in self.fixed for pair in ((pin.x_name, pin.x), (pin.y_name, pin.y)))
        return [(name, value) for name, value in pairs if name]

    def to_json(self) -> dict[str, Any]:
        return self.model_dump(by_alias=True, exclude_none=True)

    def resized(self, changes: Mapping[str, float]) -> "Linkage":
        """A copy with other lengths or offsets. Raises BadLinkage."""
        known = self.dimensions
        bars = {bar.id for bar in self.all_bars}
        for name, value in changes.items():
            low = MIN_LENGTH if name in bars else -MAX_LENGTH
            if name not in known:
                cause = say(
                    gettext_noop("There is no such length. Pick one of {names}."),
                    names=", ".join(sorted(known)),
                )
                raise BadLinkage([problem_at(excerpt(name), "unknown-bar", cause)])
            if not low <= value <= MAX_LENGTH:
                template = gettext_noop("Pick a number from {low} to {high}.")
                cause = say(template, low=low, high=MAX_LENGTH)
                raise BadLinkage([problem_at(name, "out-of-range", cause)])
        document = self.to_json()
        for bar in (document["crank"], *document["bars"]):
            bar["length"] = changes.get(bar["id"], bar["length"])
        for pin in document["fixed"]:
            for axis in "xy":
                pin[axis] = changes.get(pin.get(f"{axis}Name"), pin[axis])
        return Linkage.model_validate(document)


def load_linkage(document: object) -> Linkage:
    """Raises BadLinkage. A linkage that loads may still be loose, or jam."""
    if not isinstance(document, dict):
        cause = say(gettext_noop("A linkage must be a JSON object."))
        raise BadLinkage([problem_at("JSON", "bad-linkage", cause)])
    try:
        return Linkage.model_validate(document)
    except ValidationError as error:
        raise BadLinkage(problems_of(error, "bad-linkage")) from error
