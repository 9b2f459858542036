from django.urls import path

from classrooms.likeness import views

LIKENESS = "classes/<int:class_id>/likeness/"

urlpatterns = [
    path(LIKENESS, views.likeness, name="class-likeness"),
    path(
        f"{LIKENESS}<int:assignment_id>/<int:position>/<int:first>/<int:second>/",
        views.side_by_side,
        name="likeness-sides",
    ),
]
