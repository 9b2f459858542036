"""How a school's people sign in."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from accounts.access import require_school_admin
from accounts.school_sections import sections_for


@require_safe
def page(request: HttpRequest) -> HttpResponse:
    _administrator, school = require_school_admin(request)
    context = {"sections": sections_for(request, school)}
    return render(request, "accounts/school_sign_in.html", context)
