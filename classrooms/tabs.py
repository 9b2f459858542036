"""The tabs of a class's pages. Each feature registers its own."""

from dataclasses import dataclass

from django.urls import reverse
from django.utils.functional import Promise

from classrooms.models import Classroom

_registered: dict[str, tuple[int, str | Promise]] = {}


@dataclass(frozen=True)
class Tab:
    label: str
    url: str
    is_current: bool


def register_tab(position: int, label: str | Promise, url_name: str) -> None:
    """The named route takes the class's id, and nothing else."""
    _registered[url_name] = (position, label)


def tabs_of(classroom: Classroom, path: str) -> list[Tab]:
    """The current tab is the one with the longest address that `path` starts with."""
    in_order = sorted(_registered.items(), key=lambda entry: entry[1][0])
    labels = {reverse(name, args=[classroom.id]): label for name, (_, label) in in_order}
    current = max((url for url in labels if path.startswith(url)), key=len, default=None)
    return [Tab(str(label), url, url == current) for url, label in labels.items()]
