"""Playing a draft. A sealed copy is published, which opens only for its author."""

from datetime import datetime

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import User
from challenges.catalogue import entries
from challenges.catalogue.documents import document_text
from challenges.contexts import ChallengeInContext, Context
from challenges.models import ChallengeVersion, Draft
from challenges.studio import jobs
from challenges.studio.engine import ask_engine
from common.errors import Rejection
from common.json_text import encode_json

KIND = "draft"
# Another tab may still be playing one of the last few.
VERSIONS_KEPT = 5


class Rehearsal(Context):
    key = KIND
    hides_worlds = False

    def may_open(self, user: User | None, version: ChallengeVersion) -> bool:
        return user is not None and user.drafts.filter(rehearsal=version.challenge).exists()

    def check_submission(self, user: User, arrived_at: datetime) -> None:
        message = _("A draft keeps no scores. Use Test, or publish it first.")
        raise Rejection("draft", message, status=409)


def find_rehearsal(identifier: str) -> Context | None:
    return None if identifier else Rehearsal()


def rehearse(draft: Draft) -> ChallengeInContext:
    document = ask_engine(draft.owner, jobs.playable, draft.document_text)
    with transaction.atomic():
        draft = Draft.objects.select_for_update().get(pk=draft.pk)
        challenge = draft.rehearsal
        if challenge is None or challenge.current is None:
            version = entries.publish_unlisted(document)
            draft.rehearsal = version.challenge
            draft.save(update_fields=["rehearsal"])
        elif document_text(challenge.current) == encode_json(document | {"slug": challenge.slug}):
            version = challenge.current
        else:
            version = entries.publish(challenge, document | {"slug": challenge.slug})
            challenge.versions.filter(number__lte=version.number - VERSIONS_KEPT).delete()
    return ChallengeInContext(draft.owner, version, Rehearsal())
