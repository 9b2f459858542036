from typing import Any

from django.urls import include, path

urlpatterns = [
    path("", include("classrooms.classes.urls")),
]

socket_patterns: list[Any] = []
