"""What the page's challenge picker is given."""

from collections.abc import Container
from typing import Any

from django.urls import reverse
from django.utils.translation import gettext as _

from challenges.catalogue import labels
from challenges.catalogue.entries import titles_to_offer
from challenges.catalogue.languages import in_language
from challenges.models import ChallengeVersion, Variant
from challenges.variants.stock import why_not_varied
from classrooms.assignments.forms import MAX_ITEMS, AssignmentForm
from classrooms.assignments.variants import SERIES
from simulator import translate


def picker_of(form: AssignmentForm) -> dict[str, Any]:
    assignment = form.instance
    set_before = set(
        assignment.classroom.assignments.exclude(pk=assignment.pk).values_list(
            "items__version__challenge_id", flat=True
        )
    )
    contexts = dict.fromkeys(form.pinned, f"?context={assignment.context_key}")
    return picker(form.offered, form.chosen, contexts, set_before)


def picker(
    offered: dict[str, ChallengeVersion],
    chosen: list[str],
    contexts: dict[str, str],
    set_before: Container[int | None],
) -> dict[str, Any]:
    """`contexts` holds the query that a challenge's picture needs, by its slug."""
    unfound = Variant.objects.filter(version=None, series=SERIES)
    have_failed = set(unfound.values_list("base", flat=True))
    offers, machines = [], labels.machines()
    titles = titles_to_offer(offered.values())
    for slug, version in offered.items():
        if slug not in titles and slug not in chosen:
            continue
        context = contexts.get(slug, "")
        offers.append(
            {
                "slug": slug,
                "title": titles.get(slug, version.shown_title),
                "group": in_language(version.challenge.unit) or _("More challenges"),
                "machine": machines[version.rig],
                "ideas": [labels.CONCEPTS[concept] for concept in version.concepts],
                "work": labels.WORK.get(version.work, ""),
                "picture": reverse("challenge-picture", args=[slug, version.number]) + context,
                "unvaried": _unvaried(version, version.id in have_failed),
                "wasSet": version.challenge_id in set_before,
            }
        )
    return {"offers": offers, "chosen": chosen, "limit": MAX_ITEMS}


def _unvaried(version: ChallengeVersion, has_failed: bool) -> str:
    """What the form says if students would not all get a variant."""
    if why := why_not_varied(version):
        words = _("“%(title)s” cannot be varied, so everyone gets the original. %(why)s")
        return words % {"title": version.shown_title, "why": translate(why, _)["message"]}
    words = _("For “%(title)s” a variant is not always found. Those students get the original.")
    return words % {"title": version.shown_title} if has_failed else ""
