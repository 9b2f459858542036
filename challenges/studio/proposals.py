"""What teachers propose for the catalogue, and an administrator's answer."""

import json
from dataclasses import dataclass

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from accounts.models import User
from challenges.catalogue import entries
from challenges.catalogue.documents import document_text
from challenges.models import Challenge, ChallengeVersion
from challenges.schemas import PartDifference
from challenges.studio.differences import between_versions
from common.errors import Rejection

Review = Challenge.Review


@dataclass(frozen=True)
class Proposal:
    version: ChallengeVersion
    # The catalogue's entry from an earlier proposal of the same challenge, which this would follow.
    listed: ChallengeVersion | None

    @property
    def differences(self) -> list[PartDifference]:
        return between_versions(self.listed, self.version) if self.listed else []

    @property
    def replaces_an_edit(self) -> bool:
        return self.listed is not None and self.listed.source_id is None


def proposals() -> QuerySet[ChallengeVersion]:
    return entries.current_versions().filter(challenge__review=Review.WAITING)


def to_review() -> list[Proposal]:
    waiting = proposals().select_related("challenge__owner")
    return [Proposal(version, listed_copy(version.challenge)) for version in waiting]


def listed_copy(challenge: Challenge) -> ChallengeVersion | None:
    copies = ChallengeVersion.objects.filter(source__challenge=challenge).values("challenge")
    return entries.catalogue_versions().filter(challenge__in=copies).order_by("challenge").last()


def set_review(challenge: Challenge, review: str, note: str = "") -> None:
    challenge.review, challenge.review_note = review, note
    challenge.save(update_fields=["review", "review_note"])


def why_not_waiting(slug: str) -> str | None:
    """For an administrator who follows a proposal that is over. None for any other challenge."""
    review = Challenge.objects.filter(slug=slug).values_list("review", flat=True).first()
    reasons: dict[str | None, str] = {
        Review.WITHDRAWN: _("Its author has withdrawn that proposal."),
        Review.ACCEPTED: _("That proposal has been accepted already."),
        Review.DECLINED: _("That proposal has been declined already."),
    }
    return reasons.get(review)


@transaction.atomic
def accept(
    version: ChallengeVersion, by: User | None = None, seen: int | None = None
) -> ChallengeVersion:
    """Lists a copy, so that the author's later edits do not reach everyone unreviewed.

    A second proposal is the copy's next version. `seen` is the one that it was compared with.
    """
    _close(version, Review.ACCEPTED)
    document, listed = json.loads(document_text(version)), listed_copy(version.challenge)
    if listed is None:
        return entries.publish_new(document, None, by=by, source=version)
    copy = Challenge.objects.select_for_update().get(pk=listed.challenge_id)
    if seen is not None and copy.current and copy.current.number != seen:
        raise _changed()
    if copy.listing == Challenge.Listing.RETIRED:
        copy.listing = Challenge.Listing.LISTED
        copy.save(update_fields=["listing"])
    return entries.publish(copy, document | {"slug": copy.slug}, by=by, source=version)


def decline(version: ChallengeVersion, note: str) -> None:
    _close(version, Review.DECLINED, note)


def _close(version: ChallengeVersion, review: str, note: str = "") -> None:
    waiting = Challenge.objects.filter(current=version, review=Review.WAITING)
    if not waiting.update(review=review, review_note=note):
        raise _changed()


def _changed() -> Rejection:
    message = _("This proposal has changed since you opened it. Look at it again.")
    return Rejection("proposal-changed", message, status=409)
