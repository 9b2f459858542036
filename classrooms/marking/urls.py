from django.urls import path

from classrooms.marking import student_views, teacher_views

TAB = "classes/<int:class_id>/feedback/"

urlpatterns = [
    path(TAB, teacher_views.overview, name="class-feedback"),
    path(f"{TAB}<int:assignment_id>/", teacher_views.queue, name="marking-queue"),
    path(f"{TAB}<int:assignment_id>/rubric/", teacher_views.edit_rubric, name="marking-rubric"),
    path(f"{TAB}<int:assignment_id>/release/", teacher_views.release_marks, name="marking-release"),
    path("my/feedback/<int:assignment_id>/", student_views.feedback, name="student-feedback"),
]
