from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from challenges import course


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    return render(request, "labs/index.html", {"labs": course.labs()})
