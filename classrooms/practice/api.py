from django.http import HttpRequest
from ninja import Router

from accounts.access import require_user
from classrooms.assignments.home import my_work
from classrooms.practice.evidence import learner_of
from classrooms.practice.offers import offer_to
from classrooms.practice.schemas import NextPractice

router = Router(tags=["practice"])


@router.get("/practice/next", response=NextPractice)
def next_practice(request: HttpRequest) -> NextPractice:
    """What to practise next, going by your own submissions."""
    user = require_user(request)
    return {"offer": offer_to(learner_of(user), my_work(user)["to_do"])}
