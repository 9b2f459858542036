from django.urls import path

from challenges import views
from challenges.workbench.socket import WorkbenchSocket
from challenges.workspaces.visitors import answer_offer

urlpatterns = [
    path("visitor-work/", answer_offer, name="visitor-work"),
    path("", views.home, name="home"),
    path("challenges/<slug:slug>/", views.practice, name="practice"),
    path("challenges/<slug:slug>/<int:number>/goal.svg", views.picture, name="challenge-picture"),
]

socket_patterns = [
    path("ws/challenges/<slug:slug>/", WorkbenchSocket.as_asgi()),  # type: ignore[arg-type]
]
