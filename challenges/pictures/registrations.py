from typing import Any

from django.db.models.signals import post_save
from django.dispatch import receiver

from challenges.models import ChallengeVersion
from challenges.pictures.drawing import is_worth_storing
from challenges.tasks import draw_pictures
from common import queues


@receiver(post_save, sender=ChallengeVersion)
def _published(instance: ChallengeVersion, raw: bool, **signal: Any) -> None:
    if not raw and is_worth_storing(instance):
        queues.send_after_commit(draw_pictures, instance.id, queue=queues.BACKGROUND)
