from challenges.models.attempt import Attempt
from challenges.models.challenge import Challenge, ChallengeVersion
from challenges.models.draft import Draft
from challenges.models.picture import Pictures
from challenges.models.variant import Variant
from challenges.models.workspace import Workspace, WorkspaceCopy

__all__ = [
    "Attempt",
    "Challenge",
    "ChallengeVersion",
    "Draft",
    "Pictures",
    "Variant",
    "Workspace",
    "WorkspaceCopy",
]
