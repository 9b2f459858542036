"""Pages that say why a launch failed. They show nothing of whoever was signed in before."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from common.errors import Rejection

View = Callable[..., HttpResponse]


def names_the_cause(view: View) -> View:
    @wraps(view)
    def explained(request: HttpRequest, **arguments: Any) -> HttpResponse:
        try:
            return view(request, **arguments)
        except Rejection as rejection:
            context = {"problems": rejection.problems}
            return render(request, "lti/refused.html", context, status=rejection.status)

    return explained
