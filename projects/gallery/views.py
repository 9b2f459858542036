from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from accounts.access import require_user
from challenges.catalogue.documents import public_document
from classrooms.access import taught_class
from classrooms.models import Classroom
from common.errors import NotFound, Rejection, or_not_found
from common.methods import shows_a_form
from projects.forms import DecisionForm, OfferForm, SwitchForm
from projects.gallery import access, sharing
from projects.gallery.cards import entry_cards
from projects.making import find_project
from projects.models import MAX_NOTE_LENGTH, ClosedGallery, Entry
from projects.pictures import picture_response

Status = Entry.Status


def _open_gallery(request: HttpRequest, class_id: int) -> Classroom:
    user, classroom = require_user(request), Classroom.objects.filter(id=class_id).first()
    if classroom is None or not access.may_see_gallery(user, classroom):
        raise NotFound(_("This gallery is not open to you now."))
    return classroom


@require_safe
def gallery(request: HttpRequest, class_id: int) -> HttpResponse:
    classroom = _open_gallery(request, class_id)
    cards = entry_cards(access.entries_in(classroom).filter(status=Status.SHOWN), classroom)
    return render(request, "projects/gallery.html", {"classroom": classroom, "cards": cards})


@shows_a_form
def manage(request: HttpRequest, class_id: int) -> HttpResponse:
    classroom = taught_class(request, class_id)
    if asked := SwitchForm(request).read():
        if asked["switch"] == "on":
            ClosedGallery.objects.filter(classroom=classroom).delete()
        else:
            ClosedGallery.objects.get_or_create(classroom=classroom)
        return redirect("class-gallery", classroom.id)
    cards = entry_cards(access.entries_in(classroom), classroom)

    def having(*statuses: str) -> list[object]:
        return [card for card in cards if card.entry.status in statuses]

    context = {
        "classroom": classroom,
        "is_on": access.is_switched_on(classroom),
        "waiting": having(Status.WAITING)[::-1],
        "shown": having(Status.SHOWN),
        "refused": having(Status.DECLINED, Status.TAKEN_DOWN),
    }
    return render(request, "projects/manage.html", context)


@require_safe
def entry(request: HttpRequest, entry_id: int) -> HttpResponse:
    user = require_user(request)
    found = access.find_entry(user, entry_id)
    classroom, challenge = found.enrolment.classroom, public_document(found.version)
    get_token(request)
    context = {
        "classroom": classroom,
        "card": entry_cards([found], classroom)[0],
        "entry": found,
        "is_teacher": access.teaches(user, classroom),
        "is_author": found.enrolment.student_id == user.id,
        "note_length": MAX_NOTE_LENGTH,
        "run": {
            "challenge": challenge,
            "program": challenge["starter"],
            "context": access.InGallery.key,
        },
    }
    return render(request, "projects/entry.html", context)


@require_safe
def picture(request: HttpRequest, entry_id: int) -> HttpResponse:
    found = access.find_entry(require_user(request), entry_id)
    return picture_response(request, found.version.digest, lambda: found.picture)


@require_POST
def decide(request: HttpRequest, entry_id: int) -> HttpResponse:
    found = access.find_entry(require_user(request), entry_id)
    classroom = taught_class(request, found.enrolment.classroom_id)
    asked = DecisionForm(request).read()
    sharing.decide(found, asked["seen_as"], asked["decision"] == "approve", asked["note"])
    return redirect("class-gallery", classroom.id)


@require_POST
def remix(request: HttpRequest, entry_id: int) -> HttpResponse:
    user = require_user(request)
    found = access.find_entry(user, entry_id)
    if found.status != Status.SHOWN:
        raise NotFound(access.no_entry())
    try:
        return redirect("project", sharing.remix(found, user).id)
    except Rejection as full:
        messages.error(request, full.problems[0]["message"])
        return redirect("projects")


@shows_a_form
def share(request: HttpRequest, project_id: int) -> HttpResponse:
    """Where a project stands in each of its owner's classes."""
    user = require_user(request)
    project, problems = find_project(user, project_id), []
    if asked := OfferForm(request).read():
        if asked["withdraw"]:
            sharing.withdraw(project, asked["classroom"])
            return redirect("project-share", project.id)
        classroom = _open_gallery(request, asked["classroom"])
        enrolment = or_not_found(user.enrolments.filter(classroom=classroom).first())
        try:
            sharing.offer(project, enrolment)
        except Rejection as refusal:
            problems = [problem["message"] for problem in refusal.problems]
        else:
            return redirect("project-share", project.id)
    offered, places = list(access.entries().filter(project=project)), []
    for classroom in access.classes_of(user):
        here = [each for each in offered if each.enrolment.classroom_id == classroom.id]
        is_offered = any(
            each.status in (Status.WAITING, Status.SHOWN) and sharing.is_up_to_date(each, project)
            for each in here
        )
        is_open = access.may_see_gallery(user, classroom)
        places.append(
            {"classroom": classroom, "entries": here, "is_open": is_open, "is_offered": is_offered}
        )
    context = {"project": project, "places": places, "problems": problems}
    return render(request, "projects/share.html", context, status=422 if problems else 200)
