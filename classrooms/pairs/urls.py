from django.urls import path

from classrooms.pairs import views

urlpatterns = [path("classes/<int:class_id>/pairs/", views.pairs, name="class-pairs")]
