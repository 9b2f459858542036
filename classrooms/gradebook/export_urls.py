from django.urls import path

from classrooms.gradebook import export_views, transfer_views

CLASS = "classes/<int:class_id>/"
BOOK = f"{CLASS}gradebook/"

urlpatterns = [
    path(f"{BOOK}canvas/", transfer_views.fill_canvas, name="canvas-fill"),
    path(f"{BOOK}canvas/points/", transfer_views.canvas_points, name="canvas-points"),
    path(f"{BOOK}moodle/", transfer_views.moodle_points, name="moodle-points"),
    path(
        f"{BOOK}<int:assignment_id>/results.<slug:kind>",
        export_views.results,
        name="results-download",
    ),
    path(
        f"{BOOK}<int:assignment_id>/attempts.<slug:kind>",
        export_views.attempts,
        name="attempts-download",
    ),
    path(f"{CLASS}students.<slug:kind>", export_views.students, name="students-download"),
]
