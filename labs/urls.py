from django.urls import path

from labs import views

urlpatterns = [
    path("", views.index, name="labs"),
    path("cords", views.cords, name="cords-lab"),
    path("cords/download", views.download, {"lab": "cords"}, name="cords-lab-download"),
    path("walker", views.walker, name="walker-lab"),
    path("walker/beach", views.beach, name="beach"),
]
