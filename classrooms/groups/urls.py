from django.urls import path

from classrooms.groups import views

LIST = "classes/<int:class_id>/groups/"

urlpatterns = [
    path(LIST, views.group_list, name="class-groups"),
    path(f"{LIST}new/", views.edit_group, name="group-new"),
    path(f"{LIST}<int:group_id>/", views.edit_group, name="group-edit"),
    path(f"{LIST}<int:group_id>/delete/", views.delete_group, name="group-delete"),
]
