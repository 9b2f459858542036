"""The ASGI application. `rigroom serve` and `rigroom web` run it."""

import os
from importlib import import_module

import django
from channels.routing import ProtocolTypeRouter, URLRouter

from config.server.edge import Edge

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
django.setup(set_prefix=False)
# These need the set-up on the line above.
pages = import_module("config.server.handler").Handler()
sockets = URLRouter(import_module("config.urls").socket_patterns)
import_module("versus.rounds.watermark").start_reporting()

application = Edge(ProtocolTypeRouter({"http": pages, "websocket": sockets}))
