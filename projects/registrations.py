"""Projects' contexts and links, and their part of a person's and a class's data."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from django.db.models import QuerySet
from django.db.models.signals import post_delete
from django.dispatch import receiver
from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext, gettext_lazy, ngettext

from accounts.access import current_user
from accounts.models import User
from accounts.personal_data import DataPart, register_data, register_rows
from challenges.contexts import register_context
from challenges.models import Challenge
from classrooms.class_data import ClassPart, register_class_data
from classrooms.models import Classroom
from classrooms.signals import class_copied, sample_class_made
from classrooms.tabs import register_tab
from classrooms.today.waiting import Waiting, register_waiting
from common.navigation import Invitation, Link, register_invitation, register_links
from projects.demo import add_sample_gallery
from projects.gallery.access import InGallery, entries
from projects.making import OwnProject, may_have_projects
from projects.models import ClosedGallery, Credit, Entry, Playable, Project

register_context(OwnProject.key, lambda identifier: None if identifier else OwnProject())
register_context(InGallery.key, lambda identifier: None if identifier else InGallery())
register_tab(60, gettext_lazy("Gallery"), "class-gallery")
register_invitation(
    Invitation(
        gettext_lazy("Make your own"),
        gettext_lazy("Set up a world, program anything in it, and show it to your class."),
        gettext_lazy("My projects"),
        "projects",
    )
)
sample_class_made.connect(add_sample_gallery)


@register_links
def _links(request: HttpRequest) -> list[Link]:
    user = current_user(request)
    has_projects = user and may_have_projects(user)
    return [Link(22, gettext("Projects"), reverse("projects"))] if has_projects else []


@register_waiting
def _to_approve(classrooms: Sequence[Classroom]) -> Iterator[Waiting]:
    waiting = entries().filter(status=Entry.Status.WAITING, enrolment__classroom__in=classrooms)
    counts = Counter(waiting.values_list("enrolment__classroom", flat=True))
    for classroom in classrooms:
        if count := counts[classroom.id]:
            words = ngettext("%(count)d to approve", "%(count)d to approve", count)
            url = reverse("class-gallery", args=[classroom.id])
            yield Waiting(classroom, gettext("Gallery"), words % {"count": count}, url)


@receiver(class_copied)
def _keep_gallery_closed(source: Classroom, copy: Classroom, **signal: Any) -> None:
    if ClosedGallery.objects.filter(classroom=source).exists():
        ClosedGallery.objects.create(classroom=copy)


@receiver(post_delete, sender=Project)
@receiver(post_delete, sender=Entry)
def _take_its_challenge(instance: Playable, **signal: Any) -> None:
    """With it go the worlds, the program and the credits, whatever caused the deletion."""
    Challenge.objects.filter(id=instance.challenge_id).delete()


def _export_work(work: Playable) -> dict[str, Any]:
    document = json.loads(work.version.document_text)
    return {
        "title": work.title,
        # Its name among the saved blocks.
        "challenge": work.challenge.slug,
        "rig": document["rig"],
        "world": document["world"],
        "program": document.get("starter"),
    }


def _export_project(project: Project) -> dict[str, Any]:
    exported = _export_work(project)
    earlier = project.challenge.versions.filter(number__in=project.earlier_worlds)
    texts = earlier.order_by("number").values_list("document_text", flat=True)
    exported["remixedProgram"] = exported.pop("program")
    exported["earlierWorlds"] = [json.loads(text)["world"] for text in texts]
    return exported | {"createdAt": project.created_at.isoformat()}


def _export_entry(entry: Entry) -> dict[str, Any]:
    return _export_work(entry) | {
        "class": entry.enrolment.classroom.name,
        "status": entry.status,
        "teachersNote": entry.note,
        "offeredAt": entry.offered_at.isoformat(),
    }


def _entries(**whose: Any) -> QuerySet[Entry]:
    rows = Entry.objects.filter(**whose).order_by("id")
    return rows.select_related("challenge__current", "enrolment__classroom")


def _credits(author: User) -> QuerySet[Credit]:
    return Credit.objects.filter(author=author)


ENTRIES = gettext_lazy("Projects offered to a gallery")

register_rows(
    "projects",
    gettext_lazy("Projects"),
    lambda user: (
        Project.objects.filter(owner=user).select_related("challenge__current").order_by("id")
    ),
    _export_project,
)
register_rows(
    "galleryEntries", ENTRIES, lambda user: _entries(enrolment__student=user), _export_entry
)
register_data(
    DataPart(
        name="credits",
        label=gettext_lazy("Their name on other people's remixes (the remixes stay)"),
        count=lambda user: _credits(user).count(),
        # The remixes themselves are other people's.
        export=lambda user: [{"remixes": n}] if (n := _credits(user).count()) else [],
        erase=lambda user: _credits(user).update(author=None),
    )
)
register_class_data(
    ClassPart(
        name="galleryEntries",
        label=ENTRIES,
        rows=lambda classroom: _entries(enrolment__classroom=classroom),
        export=_export_entry,
        student_field="enrolment__student",
    )
)
