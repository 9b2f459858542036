from django.urls import path

from classrooms.retention import views

urlpatterns = [
    path("administration/old-records/", views.period, name="retention"),
    path("classes/<int:class_id>/settings/keep/", views.keep, name="keep-class"),
]
