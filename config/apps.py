from django.apps import AppConfig


class ProjectConfig(AppConfig):
    name = "config"

    def ready(self) -> None:
        # Without it, shared tasks would go to Celery's default broker.
        import config.celery  # noqa: F401
