"""The site bar's links. Each app registers its own when it is ready."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from django.http import HttpRequest
from django.utils.functional import Promise


@dataclass(frozen=True, order=True)
class Link:
    position: int
    label: str
    url: str


LinkSource = Callable[[HttpRequest], Iterable[Link]]
_sources: list[LinkSource] = []


def register_links(source: LinkSource) -> LinkSource:
    _sources.append(source)
    return source


def links_for(request: HttpRequest) -> list[Link]:
    return sorted(link for source in _sources for link in source(request))


@dataclass(frozen=True)
class Invitation:
    """A card on the course page and on a student's home."""

    title: str | Promise
    words: str | Promise
    label: str | Promise
    url_name: str


_invitations: list[Invitation] = []


def register_invitation(invitation: Invitation) -> None:
    _invitations.append(invitation)


def all_invitations() -> list[Invitation]:
    return list(_invitations)
