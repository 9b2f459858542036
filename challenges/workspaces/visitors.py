"""Practice done without an account, offered to whoever next signs in on that browser."""

from datetime import datetime
from operator import itemgetter

from django.db import transaction
from django.db.models import Max, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from accounts.access import require_user
from accounts.forms import AsTypedField, PageForm
from accounts.models import Role, User
from accounts.sign_ins import home_of, next_address
from challenges.contexts import PRACTICE
from challenges.models import Attempt, Workspace
from challenges.workspaces.history import Kind, keep_copy, thin
from challenges.workspaces.saving import store_revision, writing

SESSION_KEY = "previous_visitor"


class AnswerForm(PageForm):
    answer = AsTypedField()


def _practice_of(visitor_id: str) -> Q:
    return Q(owner_id=visitor_id, owner__role__in=[Role.VISITOR, Role.GUEST], context=PRACTICE)


def work_on_offer(request: HttpRequest) -> list[tuple[str, datetime]]:
    """Each challenge's title and when it was last worked on, newest first."""
    visitor_id = request.session.get(SESSION_KEY)
    if visitor_id is None:
        return []
    title = "challenge__current__title"
    saved = Workspace.objects.filter(_practice_of(visitor_id)).values_list(title, "saved_at")
    sent = Attempt.objects.filter(_practice_of(visitor_id))
    rows = [*saved, *sent.values_list(f"version__{title}").annotate(Max("submitted_at"))]
    latest = dict(sorted((row for row in rows if row[0]), key=itemgetter(1)))
    if not latest:
        del request.session[SESSION_KEY]
    return sorted(latest.items(), key=itemgetter(1), reverse=True)


@transaction.atomic
def keep_work(visitor_id: str, user: User) -> None:
    """Only adds: where the person has blocks of their own, the visitor's become a copy."""
    for theirs in Workspace.objects.filter(_practice_of(visitor_id)).select_for_update(of=["self"]):
        with writing(user, theirs.challenge_id, PRACTICE) as own:
            theirs.copies.update(workspace=own)
            if not own.blocks_text:
                own.blocks_text, own.block_count = theirs.blocks_text, theirs.block_count
                own.program_text = theirs.program_text
                store_revision(own)
            elif theirs.blocks_text not in ("", own.blocks_text):
                keep_copy(own, theirs, Kind.VISITOR)
            thin(own)
        theirs.delete()
    Attempt.objects.filter(_practice_of(visitor_id)).update(owner=user)


@require_POST
def answer_offer(request: HttpRequest) -> HttpResponse:
    user = require_user(request)
    visitor_id = request.session.get(SESSION_KEY)
    if visitor_id and AnswerForm(request).read()["answer"] == "keep":
        keep_work(visitor_id, user)
    request.session.pop(SESSION_KEY, None)
    return redirect(next_address(request) or home_of(user))
