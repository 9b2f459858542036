from django.urls import path

from classrooms.reports import views

TAB = "classes/<int:class_id>/reports/"

urlpatterns = [
    path(TAB, views.overview, name="class-reports"),
    path(f"{TAB}all/", views.whole_class, name="class-reports-all"),
    path(f"{TAB}<int:enrolment_id>/", views.one_student, name="student-report"),
    path(f"{TAB}pictures/<uuid:attempt_id>.svg", views.picture, name="report-picture"),
]
