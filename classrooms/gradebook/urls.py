from django.urls import path

from classrooms.gradebook import carry_views, export_views, views

BOOK = "classes/<int:class_id>/gradebook/"

urlpatterns = [
    path(BOOK, views.gradebook, name="class-gradebook"),
    path(f"{BOOK}export/", export_views.choose, name="gradebook-export"),
    path(f"{BOOK}export/<slug:kind>/", export_views.export, name="gradebook-download"),
    path(
        f"{BOOK}carry/<int:enrolment_id>/to/<int:destination_id>/",
        carry_views.carry_grades,
        name="carry-grades",
    ),
    path(f"{BOOK}<int:assignment_id>/", views.results, name="assignment-results"),
    path(
        f"{BOOK}<int:assignment_id>/<int:enrolment_id>/",
        views.student_work,
        name="assignment-student",
    ),
]
