from django.http import HttpRequest, HttpResponse
from django.shortcuts import render


def enter_code(request: HttpRequest) -> HttpResponse:
    return render(request, "classrooms/classes/enter_code.html")
