"""The signed message that takes a teacher's choice back to the LMS."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlencode

from django.urls import reverse
from pylti1p3.deep_link import DeepLink

from challenges.catalogue.entries import may_practise
from challenges.models import ChallengeVersion
from lti.addresses import Tool
from lti.launching.message import SPEC, Message
from lti.models import Platform
from lti.services import registration_of

POINTS = 100
# An LMS may keep a custom parameter in a short column.
MAX_PARAMETER_LENGTH = 1000


@dataclass(frozen=True)
class Link:
    key: str
    title: str
    versions: Sequence[ChallengeVersion]
    # A test's link gives away neither its challenges nor a picture, and opens nothing by itself.
    is_secret: bool = False


def signed_answer(platform: Platform, message: Message, tool: Tool, links: list[Link]) -> str:
    data = json.loads(message.picking_data)
    answer = DeepLink(registration_of(platform), message.deployment_id, {"data": data})
    claims = answer.get_message_jwt([])
    # The library's items have no picture.
    claims[f"{SPEC}/lti-dl/claim/content_items"] = [_item(link, message, tool) for link in links]
    if data is None:
        del claims[f"{SPEC}/lti-dl/claim/data"]
    return str(answer.encode_jwt(claims))  # type: ignore[no-untyped-call]


def _item(link: Link, message: Message, tool: Tool) -> dict[str, Any]:
    item: dict[str, Any] = {
        "type": "ltiResourceLink",
        "title": link.title,
        "url": f"{tool.launch_url}?{urlencode({'link': link.key})}",
        "custom": {"rigroom_link": link.key},
        "icon": {"url": tool.logo_url, "width": 32, "height": 32},
    }
    if message.accepts_line_items is not False:
        item["lineItem"] = {"scoreMaximum": POINTS, "label": link.title, "resourceId": link.key}
    shown = [] if link.is_secret else link.versions
    slugs = ",".join(version.challenge.slug for version in shown)
    if 0 < len(slugs) <= MAX_PARAMETER_LENGTH:
        item["custom"]["rigroom_challenges"] = slugs
    # The LMS shows it to people who are not signed in here.
    if public := next((each for each in shown if may_practise(None, each.challenge)), None):
        picture = reverse("challenge-picture", args=[public.challenge.slug, public.number])
        item["thumbnail"] = {"url": tool.origin + picture, "width": 320, "height": 240}
    return item
