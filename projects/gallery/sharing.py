"""Offering a project, deciding on it, and remixing it."""

import json

from django.db import transaction
from django.db.models import Q
from django.utils.translation import gettext as _

from accounts.models import User
from challenges.catalogue.documents import document_text, loaded
from challenges.catalogue.entries import publish_unlisted
from challenges.studio.engine import ask_engine
from classrooms.models import Enrolment
from common.errors import Rejection, or_not_found
from common.json_text import encode_json
from projects import jobs, pictures
from projects.crediting import pass_on_credits
from projects.gallery.access import no_entry
from projects.making import lock_project, program_of, start_project
from projects.models import Entry, Project

Status = Entry.Status


def is_up_to_date(entry: Entry, project: Project) -> bool:
    """Whether offering the project again would offer the same."""
    then, now = loaded(entry.version), loaded(project.version)
    return (
        entry.title == project.title
        and then.starter == program_of(project)
        and then.worlds[0].dump() == now.worlds[0].dump()
    )


def offer(project: Project, enrolment: Enrolment) -> Entry:
    """An approved entry stays in the gallery until its successor is approved too."""
    program = program_of(project)
    if not program or not (program.get("nodes") or str(program.get("python", "")).strip()):
        raise Rejection("no-program", _("Write a program first, so that there is a run to watch."))
    document = json.loads(document_text(project.version)) | {"starter": program}
    ask_engine(project.owner, jobs.with_program, encode_json(document))
    picture = pictures.draw(project.owner, project.version, program)
    with transaction.atomic():
        lock_project(project)
        earlier = project.entries.filter(enrolment=enrolment)
        standing = earlier.filter(status__in=[Status.WAITING, Status.SHOWN])
        same = next((each for each in standing if is_up_to_date(each, project)), None)
        earlier.exclude(status=Status.SHOWN).exclude(id=same.id if same else 0).delete()
        if same:
            return same
        entry = project.entries.create(
            enrolment=enrolment,
            challenge=publish_unlisted(document).challenge,
            title=project.title,
            picture=picture,
        )
        pass_on_credits(project, entry)
        return entry


@transaction.atomic
def withdraw(project: Project, class_id: int) -> None:
    lock_project(project).entries.filter(enrolment__classroom=class_id).delete()


@transaction.atomic
def decide(entry: Entry, seen_as: str, approves: bool, note: str = "") -> None:
    """`seen_as` is the status on the teacher's page, which a colleague may have changed since."""
    list(Project.objects.select_for_update().filter(id=entry.project_id).values_list("id"))
    entry = or_not_found(Entry.objects.filter(id=entry.id).first(), no_entry())
    if approves:
        status = Status.SHOWN
    else:
        status = Status.TAKEN_DOWN if seen_as == Status.SHOWN else Status.DECLINED
    if entry.status not in (seen_as, status):
        message = _("Another decision was made about this project meanwhile. Look at it again.")
        raise Rejection("decided", message, status=409)
    others = Entry.objects.filter(project=entry.project_id, enrolment=entry.enrolment_id)
    replaced = Q(status=status) | (Q(id__lt=entry.id) if approves else Q())
    others.filter(replaced).exclude(id=entry.id).delete()
    entry.status, entry.note = status, "" if approves else note
    entry.save(update_fields=["status", "note"])


@transaction.atomic
def remix(entry: Entry, remixer: User) -> Project:
    project = start_project(remixer, entry.title, json.loads(document_text(entry.version)))
    author = entry.enrolment.student_id
    pass_on_credits(entry, project, None if author == remixer.id else author)
    return project
