from django.urls import path

from versus.tournaments import views
from versus.tournaments.consumers import TournamentSocket

urlpatterns = [
    path("tournaments/", views.tournament_list, name="tournaments"),
    path("tournaments/new/", views.new_tournament, name="tournament-new"),
    path("tournaments/<str:code>/", views.tournament_page, name="tournament"),
]

socket_patterns = [
    path("ws/tournaments/<str:code>/", TournamentSocket.as_asgi()),  # type: ignore[arg-type]
]
