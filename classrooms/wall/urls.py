from django.urls import path

from classrooms.wall import views
from classrooms.wall.close_up_socket import CloseUpSocket
from classrooms.wall.desk_socket import DeskSocket
from classrooms.wall.pause_socket import PauseSocket
from classrooms.wall.wall_socket import WallSocket

WALL = "classes/<int:class_id>/wall/"

urlpatterns = [
    path(WALL, views.wall, name="class-wall"),
    path(f"{WALL}<int:enrolment_id>/projector/", views.projector, name="wall-projector"),
    path(f"{WALL}pictures/<int:activity_id>/<slug:digest>.svg", views.picture, name="wall-picture"),
]

socket_patterns = [
    path("ws/desk/", DeskSocket.as_asgi()),  # type: ignore[arg-type]
    path("ws/classes/<int:class_id>/pause/", PauseSocket.as_asgi()),  # type: ignore[arg-type]
    path(f"ws/{WALL}", WallSocket.as_asgi()),  # type: ignore[arg-type]
    path(f"ws/{WALL}<int:enrolment_id>/", CloseUpSocket.as_asgi()),  # type: ignore[arg-type]
]
