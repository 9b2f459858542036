from importlib import import_module

from django.apps import AppConfig


class VersusConfig(AppConfig):
    name = "versus"

    def ready(self) -> None:
        import_module("versus.rounds.registrations")
        import_module("versus.tournaments.registrations")
