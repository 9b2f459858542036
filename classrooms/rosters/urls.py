from django.urls import path

from classrooms.rosters import views

urlpatterns = [path("classes/<int:class_id>/import/", views.import_roster, name="class-import")]
