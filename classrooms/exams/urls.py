from django.urls import path

from classrooms.exams import views

LIST = "classes/<int:class_id>/tests/"
ONE = f"{LIST}<int:assignment_id>/"

urlpatterns = [
    path(LIST, views.exam_list, name="class-exams"),
    path(ONE, views.exam_page, name="exam"),
    path(f"{ONE}control/", views.control, name="exam-control"),
    path(f"{ONE}time/", views.give_time, name="exam-time"),
]
