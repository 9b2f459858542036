from django.urls import path

from versus.tournaments import views
from versus.tournaments.consumers import TournamentSocket

urlpatterns = [
    path("tournaments/", views.tournament_list, name="tournaments"),
    path("tournaments/new/", views.new_tournament, name="tournament-new"),
    path("tournaments/<str:code>/", views.tournament_page, name="tournament"),
    path("tournaments/<str:code>/table.<str:kind>", views.table_file, name="tournament-table"),
    path("tournaments/<str:code>/games.<str:kind>", views.games_file, name="tournament-games"),
]

socket_patterns = [
    path("ws/tournaments/<str:code>/", TournamentSocket.as_asgi()),  # type: ignore[arg-type]
]
