"""How the person in the barber's chair looks. Nothing here affects a cut or a score."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field
from pydantic.alias_generators import to_camel

Colour = Annotated[str, Field(pattern=r"^#[0-9a-fA-F]{6}$")]


class Customer(BaseModel):
    """`facing_deg` turns the face about Y: at 0 it looks along +X, at 180 at the robot."""

    model_config = ConfigDict(
        alias_generator=to_camel,
        validate_by_name=True,
        serialize_by_alias=True,
        frozen=True,
        strict=True,
    )

    facing_deg: float = Field(default=0, ge=-360, le=360, allow_inf_nan=False)
    skin: Colour = "#c98e62"
    hair_color: Colour = "#5a3825"
    cape: Colour = "#ff7a59"
    glasses: bool = False
    freckles: bool = False
