"""Asking the engine about a document, without holding up the web process."""

import json
from collections.abc import Callable
from functools import partial
from typing import Any

from django.utils.translation import gettext

import simulator
from accounts.models import User
from challenges.replays import pool
from challenges.studio import jobs
from common import queues
from common.errors import Rejection


def ask_engine(user: User, job: Callable[..., Any], document_text: str, *more: Any) -> Any:
    """`job(document, *more)` in the replay pool. A BadChallenge becomes a 422."""
    call = partial(jobs.attempt, job, document_text, *more)
    answer, problems = pool.submit(call, person=str(user.id), queue=queues.PRACTICE).result()
    if problems:
        raise Rejection.of(simulator.translate(problems, gettext), status=422)
    return json.loads(answer)
