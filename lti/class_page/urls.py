from django.urls import path

from lti.class_page import views

urlpatterns = [
    path("", views.overview, name="class-lms"),
    path("retry/", views.retry, name="lms-retry"),
    path("list/", views.read_list, name="lms-list"),
    path("grades/<int:assignment_id>/send/", views.send, name="lms-send"),
    path("grades/<int:assignment_id>/stop/", views.stop, name="lms-stop"),
]
