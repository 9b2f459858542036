from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from accounts.access import require_teacher


def class_list(request: HttpRequest) -> HttpResponse:
    classes = require_teacher(request).taught_classes.all()
    return render(request, "classrooms/classes/list.html", {"classes": classes})
