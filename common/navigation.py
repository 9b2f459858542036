"""The site bar's links. Each app registers its own when it is ready."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from django.http import HttpRequest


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
