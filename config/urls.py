from django.urls import include, path, re_path
from django.views.decorators.http import require_POST
from django.views.i18n import set_language

import bridge.sockets
import challenges.urls
import classrooms.urls
import versus.urls
from accounts.polling import polling_router
from common.sockets import NoSuchSocket
from config.api import api
from config.server import errors
from operations import views
from operations.laptop.views import connect

socket_patterns = [
    *challenges.urls.socket_patterns,
    *classrooms.urls.socket_patterns,
    *versus.urls.socket_patterns,
    *bridge.sockets.socket_patterns,
    re_path("", NoSuchSocket.as_asgi()),  # type: ignore[arg-type]
]
api.add_router("", polling_router(socket_patterns))

urlpatterns = [
    path("healthz", views.healthz),
    path("readyz", views.readyz),
    path("metrics", views.metrics),
    path("connect/", connect, name="connect"),
    path("language/", require_POST(set_language), name="language"),
    path("api/v1/", api.urls),
    path("", include("accounts.urls")),
    path("", include("oidc.urls")),
    path("", include("challenges.urls")),
    path("studio/", include("challenges.studio.urls")),
    path("", include("classrooms.urls")),
    path("", include("versus.urls")),
    path("", include("projects.urls")),
    path("", include("lti.urls")),
    path("classes/<int:class_id>/lms/", include("lti.class_page.urls")),
    path("labs/", include("labs.urls")),
]

handler400 = errors.bad_request
handler403 = errors.forbidden
handler404 = errors.not_found
handler500 = errors.server_error
