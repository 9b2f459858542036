"""The ASGI application. Served mode runs `daphne config.asgi:application`."""

import os
from importlib import import_module

from channels.auth import AuthMiddlewareStack
from channels.routing import ProtocolTypeRouter, URLRouter
from django.core.asgi import get_asgi_application

from config.edge import Edge

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
pages = get_asgi_application()
# Consumers import models, which need the set-up on the line above.
sockets = URLRouter(import_module("config.urls").socket_patterns)
import_module("versus.rounds.watermark").start_reporting()

application = Edge(ProtocolTypeRouter({"http": pages, "websocket": AuthMiddlewareStack(sockets)}))
