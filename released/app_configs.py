"""The apps' configurations, which one's own settings may name. `config.wiring` does their job."""

from django.apps import AppConfig


class AccountsConfig(AppConfig):
    name = "accounts"
    default = False


class ChallengesConfig(AppConfig):
    name = "challenges"
    default = False


class ClassroomsConfig(AppConfig):
    name = "classrooms"
    default = False


class LabsConfig(AppConfig):
    name = "labs"
    default = False


class VersusConfig(AppConfig):
    name = "versus"
    default = False
