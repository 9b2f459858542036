from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from classrooms.access import taught_class
from classrooms.classes.students import enrolments_by_name


def students(request: HttpRequest, class_id: int) -> HttpResponse:
    classroom = taught_class(request, class_id)
    context = {"classroom": classroom, "enrolments": enrolments_by_name(classroom)}
    return render(request, "classrooms/classes/students.html", context)
