from challenges.models.attempt import Attempt
from challenges.models.challenge import Challenge, ChallengeVersion

__all__ = ["Attempt", "Challenge", "ChallengeVersion"]
