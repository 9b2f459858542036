from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_safe

from challenges.catalogue import course
from labs.downloads import standalone_page


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    return render(request, "labs/index.html", {"labs": course.labs()})


@require_safe
def cords(request: HttpRequest) -> HttpResponse:
    return render(request, "labs/cords.html")


@require_safe
def walker(request: HttpRequest) -> HttpResponse:
    return render(request, "labs/walker.html")


@require_safe
def beach(request: HttpRequest) -> HttpResponse:
    return render(request, "labs/beach.html")


@require_safe
def download(request: HttpRequest, lab: str) -> HttpResponse:
    disposition = content_disposition_header(True, f"rigroom-{lab}-lab.html")
    return HttpResponse(standalone_page(lab), headers={"Content-Disposition": disposition})
