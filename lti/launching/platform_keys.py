"""A platform's public keys. They are kept, so a launch waits for the LMS only for a new one."""

import logging
import threading
from collections import defaultdict
from datetime import timedelta
from typing import Any

from celery import shared_task
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext as _

from common import queues
from common.errors import Rejection
from common.lanes import step_aside
from common.outside.addresses import OutsideError
from lti.models import Platform

# After this they are fetched in the background, so that a key which the LMS withdrew is dropped.
FRESH_FOR = timedelta(hours=1)
# After a call that did not bring the key, so that a flood of bad tokens makes few calls.
REST = timedelta(seconds=5)
MAX_KEYS = 50

Key = dict[str, Any]
logger = logging.getLogger(__name__)
_turns: defaultdict[int, threading.Lock] = defaultdict(threading.Lock)


def keys_named(platform: Platform, kid: object) -> list[Key]:
    """Any key may be meant by a token that names none."""
    if kept := _among(platform.key_set, kid):
        _refresh_if_old(platform)
        return kept
    step_aside()
    # A class that arrives together makes one call.
    with _turns[platform.pk]:
        platform.refresh_from_db(fields=["key_set", "keys_asked_at"])
        if kept := _among(platform.key_set, kid):
            return kept
        if platform.keys_asked_at and timezone.now() < platform.keys_asked_at + REST:
            why = _("The token is signed with a key that we could not get from the LMS just now.")
            raise Rejection("unknown-key", why, status=403)
        try:
            if fetched := _among(_fetch(platform), kid):
                return fetched
            why = _("The token is signed with a key that the LMS does not publish.")
            refusal = Rejection("unknown-key", why, status=403)
        except OutsideError as error:
            why = _("The LMS's keys could not be fetched. {cause}").format(cause=error)
            refusal = Rejection("no-keys", why, status=502)
        Platform.objects.filter(id=platform.id).update(keys_asked_at=timezone.now())
        raise refusal


@shared_task
def refresh_keys(platform_id: int) -> None:
    for platform in Platform.objects.filter(id=platform_id, is_active=True):
        try:
            _fetch(platform)
        except OutsideError as error:
            logger.warning("The keys of LMS %s stay as they were: %s", platform_id, error.code)


def _refresh_if_old(platform: Platform) -> None:
    now = timezone.now()
    if platform.keys_fetched_at and platform.keys_fetched_at > now - FRESH_FOR:
        return
    old = Q(keys_fetched_at=None) | Q(keys_fetched_at__lte=now - FRESH_FOR)
    if Platform.objects.filter(old, id=platform.id).update(keys_fetched_at=now):
        queues.send_after_commit(refresh_keys, platform.id, queue=queues.BACKGROUND)


def _fetch(platform: Platform) -> list[Key]:
    from common.outside.calls import get_json

    listed = get_json(platform.jwks_url, allow_private=platform.may_be_private).get("keys")
    if not isinstance(listed, list):
        raise OutsideError("not-json", _("Its key set holds no list of keys."))
    keys = [_public_part(key) for key in listed if _is_for_signing(key)][:MAX_KEYS]
    same = Platform.objects.filter(id=platform.id, jwks_url=platform.jwks_url)
    same.update(key_set=keys, keys_fetched_at=timezone.now())
    return keys


def _is_for_signing(key: object) -> bool:
    return isinstance(key, dict) and key.get("kty") == "RSA" and key.get("use", "sig") == "sig"


def _public_part(key: Key) -> Key:
    texts = {name: str(key.get(name, "")) for name in ("kty", "kid", "n", "e")}
    return {name: text for name, text in texts.items() if text.isprintable()}


def _among(keys: list[Key], kid: object) -> list[Key]:
    return [key for key in keys if kid is None or key.get("kid") == kid]
