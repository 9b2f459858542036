from typing_extensions import TypedDict


class Classmate(TypedDict):
    # The enrolment's.
    id: int
    name: str


class PairView(TypedDict):
    id: str
    # In the order in which they drive. The first is signed in at the pair's computer.
    members: list[Classmate]
    isHost: bool
    isFull: bool
    # Lengths of time, since a school computer's clock may be wrong.
    ageMs: int
    turnMs: int


class Pairing(TypedDict):
    pair: PairView | None
    # Those who could be added.
    classmates: list[Classmate]
    lastsMinutes: int
