"""What the account routes send."""

from typing import Literal

from typing_extensions import TypedDict

RoleName = Literal["visitor", "guest", "student", "teacher", "admin"]


class Person(TypedDict):
    id: str
    name: str
    role: RoleName


class Me(TypedDict):
    user: Person | None
