from typing import Any

from django.urls import include, path

from classrooms.newcomers.views import match_newcomers
from classrooms.today.views import today
from classrooms.wall import urls as wall

urlpatterns = [
    path("", include("classrooms.classes.urls")),
    path("", include("classrooms.rosters.urls")),
    path("", include("classrooms.assignments.urls")),
    path("", include("classrooms.gradebook.urls")),
    path("", include("classrooms.gradebook.export_urls")),
    path("", include("classrooms.marking.urls")),
    path("", include("classrooms.reports.urls")),
    path("", include("classrooms.groups.urls")),
    path("", include("classrooms.exams.urls")),
    path("", include("classrooms.likeness.urls")),
    path("", include("classrooms.pairs.urls")),
    path("", include(wall)),
    path("", include("classrooms.schemes.urls")),
    path("", include("classrooms.retention.urls")),
    path("classes/<int:class_id>/concepts/", include("classrooms.concepts.urls")),
    path("classes/<int:class_id>/students/newcomers/", match_newcomers, name="match-newcomers"),
    path("classes/today/", today, name="today"),
    path("plans/", include("classrooms.plans.urls")),
]

socket_patterns: list[Any] = [*wall.socket_patterns]
