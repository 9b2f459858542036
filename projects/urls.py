from django.urls import path

from projects import views
from projects.gallery import views as gallery

urlpatterns = [
    path("projects/", views.my_projects, name="projects"),
    path("projects/<int:project_id>/", views.project, name="project"),
    path("projects/<int:project_id>/picture.svg", views.picture, name="project-picture"),
    path("projects/<int:project_id>/delete/", views.delete, name="project-delete"),
    path("projects/<int:project_id>/share/", gallery.share, name="project-share"),
    path("classes/<int:class_id>/gallery/", gallery.manage, name="class-gallery"),
    path("galleries/<int:class_id>/", gallery.gallery, name="gallery"),
    path("gallery/<int:entry_id>/", gallery.entry, name="gallery-entry"),
    path("gallery/<int:entry_id>/picture.svg", gallery.picture, name="gallery-picture"),
    path("gallery/<int:entry_id>/decision/", gallery.decide, name="gallery-decision"),
    path("gallery/<int:entry_id>/remix/", gallery.remix, name="gallery-remix"),
]
