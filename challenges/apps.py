from importlib import import_module

from django.apps import AppConfig


class ChallengesConfig(AppConfig):
    name = "challenges"

    def ready(self) -> None:
        import_module("challenges.registrations")
        import_module("challenges.studio.registrations")
        import_module("challenges.workspaces.personal_data")
