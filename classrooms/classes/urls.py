from django.urls import path

from classrooms.classes import class_views, door_views, student_views

urlpatterns = [
    path("sign-in/", door_views.enter_code, name="sign-in"),
    path("classes/", class_views.class_list, name="class-list"),
    path("classes/<int:class_id>/students/", student_views.students, name="class-students"),
]
