import logging
from typing import Any

from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin

from accounts.repeats import Sending
from common.errors import Rejection
from config.server.errors import failure_response

logger = logging.getLogger(__name__)


class RepeatedForms(MiddlewareMixin):
    """Answers a repeated form as the first was answered, without running its view.

    It stands outside the session and CSRF middleware. The answer must hold the cookies that they
    set, and a sign-in changes the CSRF cookie, which a repeat's token then no longer matches.
    """

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        if answer := request.META.pop("rigroom.earlier_answer", None):
            # Afresh, since the middleware within may have dropped a sign-in that has been replaced.
            response = answer.response()
        elif sending := request.META.pop("rigroom.first_sending", None):
            try:
                sending.finish(response)
            except (OperationalError, InterfaceError) as error:
                logger.error("A form's answer was not kept: %s", type(error).__name__)
        return response

    def process_view(self, request: HttpRequest, view: object, *given: Any) -> HttpResponse | None:
        if (sending := Sending.of(request, view)) is None:
            return None
        try:
            answer = sending.earlier_answer()
        except (Rejection, OperationalError, InterfaceError) as error:
            return failure_response(request, error)
        if answer is None:
            request.META["rigroom.first_sending"] = sending
        elif answer.is_for(request):
            request.META["rigroom.earlier_answer"] = answer
            return answer.response()
        return None
