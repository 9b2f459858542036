from typing_extensions import TypedDict

from simulator.learning.choosing import Reason


class PracticeOffer(TypedDict):
    title: str
    address: str
    picture: str
    isVariant: bool
    reason: Reason
    # The reason, in a sentence.
    why: str


class NextPractice(TypedDict):
    offer: PracticeOffer | None
