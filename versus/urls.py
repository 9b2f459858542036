from django.urls import path

from versus.rounds import pages
from versus.rounds.sockets import RoundSocket
from versus.tournaments import urls as tournaments

urlpatterns = [
    path("rounds/", pages.find, name="round-find"),
    path("rounds/new/", pages.new, name="round-new"),
    path("rounds/<str:code>/", pages.play, name="round"),
    path("rounds/<str:code>/projector/", pages.projector, name="round-projector"),
    path("rounds/<str:code>/results.csv", pages.results_csv, name="round-csv"),
    path("rounds/<str:code>/results.xlsx", pages.results_csv, {"kind": "xlsx"}, name="round-xlsx"),
    path("classes/<int:class_id>/rounds/", pages.of_class, name="class-rounds"),
    *tournaments.urlpatterns,
]

socket_patterns = [
    *tournaments.socket_patterns,
    path("ws/rounds/<str:code>/", RoundSocket.as_asgi()),  # type: ignore[arg-type]
]
