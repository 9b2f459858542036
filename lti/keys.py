"""The keys with which we sign. None is made until an LMS is set up."""

from collections.abc import Mapping
from datetime import timedelta
from typing import Any

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from lti.models import ToolKey

PUBLISHED_AFTER_RETIRING = timedelta(days=30)


def signing_key() -> ToolKey:
    return ToolKey.objects.filter(retired_at=None).order_by("id").last() or _new_key()


@transaction.atomic
def rotate(*, withdraw: bool = False) -> ToolKey:
    """`withdraw` is for a leak: the old keys stop being published at once."""
    if withdraw:
        ToolKey.objects.all().delete()
    ToolKey.objects.filter(retired_at=None).update(retired_at=timezone.now())
    return _new_key()


def published_keys() -> QuerySet[ToolKey]:
    lately = Q(retired_at__gt=timezone.now() - PUBLISHED_AFTER_RETIRING)
    return ToolKey.objects.filter(Q(retired_at=None) | lately).order_by("-id")


def as_jwk(key: ToolKey) -> Mapping[str, Any]:
    from pylti1p3.registration import Registration

    return Registration.get_jwk(key.public_pem)


def _new_key() -> ToolKey:
    from jwcrypto.jwk import JWK

    pair = JWK.generate(kty="RSA", size=2048)
    return ToolKey.objects.create(
        private_pem=pair.export_to_pem(private_key=True, password=None).decode(),
        public_pem=pair.export_to_pem().decode(),
    )
