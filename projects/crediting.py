"""Whose work a remix builds on, in the names that its reader may see."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from uuid import UUID

from django.utils.translation import gettext as _

from accounts.names import short_names
from classrooms.models import Classroom, Enrolment
from projects.models import Credit, Playable


def pass_on_credits(source: Playable, heir: Playable, first: UUID | None = None) -> None:
    """Each person once, however often the work has been through their hands."""
    earlier = Credit.objects.filter(challenge=source.challenge).order_by("id")
    authors = [*([first] if first else []), *earlier.values_list("author_id", flat=True)]
    for author in dict.fromkeys(authors):
        Credit.objects.create(challenge=heir.challenge, author_id=author)


def names_in(classes: Iterable[Classroom]) -> dict[UUID, str]:
    """The short names of those who are in these classes now."""
    places = Enrolment.objects.filter(classroom__in=classes).select_related("student")
    students = list(dict.fromkeys(place.student for place in places.order_by("id")))
    return dict(zip((each.id for each in students), short_names(students), strict=True))


def credit_lines(works: Iterable[Playable], names: Mapping[UUID, str]) -> dict[int, str]:
    """By challenge id, for the remixes among `works`. Anyone not in `names` goes unnamed."""
    chains = defaultdict(list)
    rows = Credit.objects.filter(challenge__in=[work.challenge_id for work in works])
    for challenge, author in rows.order_by("id").values_list("challenge_id", "author_id"):
        chains[challenge].append(names.get(author) or _("another student"))
    return {challenge: _line(*chain) for challenge, chain in chains.items()}


def _line(nearest: str, *earlier: str) -> str:
    if not earlier:
        return _("Remixed from {name}").format(name=nearest)
    words = _("Remixed from {name}, who built on work by {others}")
    return words.format(name=nearest, others=", ".join(earlier))
