from typing import Any

from django.urls import include, path

urlpatterns = [
    path("", include("classrooms.classes.urls")),
    path("", include("classrooms.assignments.urls")),
    path("", include("classrooms.gradebook.urls")),
]

socket_patterns: list[Any] = []
