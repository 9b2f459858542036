from django.urls import path

from classrooms.assignments import student_views, teacher_views
from classrooms.practice.views import fresh_variant

LIST = "classes/<int:class_id>/assignments/"
WORK = "assignments/<int:assignment_id>/<slug:slug>/"

urlpatterns = [
    path("my/", student_views.home, name="student-home"),
    path("my/practice/<slug:slug>/", fresh_variant, name="practice-variant"),
    path(WORK, student_views.work, name="assignment-work"),
    path(f"{WORK}trail/", student_views.trail, name="assignment-trail"),
    path(LIST, teacher_views.assignment_list, name="class-assignments"),
    path(f"{LIST}new/", teacher_views.new_assignment, name="assignment-new"),
    path(f"{LIST}<int:assignment_id>/", teacher_views.edit_assignment, name="assignment-edit"),
    path(
        f"{LIST}<int:assignment_id>/delete/",
        teacher_views.remove_assignment,
        name="assignment-delete",
    ),
]
