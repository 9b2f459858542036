"""A teacher chooses what a link leads to: by deep linking, or at an empty link's launch."""

import secrets
from datetime import timedelta

from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.access import require_teacher
from classrooms.access import require_in_use
from classrooms.assignments.picker import picker
from common.errors import NotFound, or_not_found
from common.methods import shows_a_form
from lti import frames, people
from lti.addresses import Tool
from lti.launching.handshake import require_active
from lti.launching.message import Message
from lti.models import Course, Launch, Resource
from lti.picking.forms import PickForm
from lti.picking.resources import new_assignment

PICKING_LIFE = timedelta(hours=2)


@shows_a_form
def pick(request: HttpRequest, ticket: str) -> HttpResponse:
    teacher = require_teacher(request)
    over = _("This choice is over. Start it again from your course.")
    launches = Launch.objects.filter(
        step=Launch.Step.PICKING, user=teacher, created_at__gt=timezone.now() - PICKING_LIFE
    )
    launch = or_not_found(launches.filter(ticket=ticket).first(), over)
    require_active(request, launch.platform)
    message = Message.model_construct(**launch.message)
    taught = launch.platform.courses.filter(classroom__teachers=teacher)
    course = or_not_found(taught.filter(context_id=message.context_id).first(), over)
    require_in_use(course.classroom)
    if "answer" in request.GET and (token := launch.message.get("answer")):
        frames.allow_posting(request, message.picking_url)
        return render(request, "lti/picked.html", {"address": message.picking_url, "token": token})
    form = PickForm(request, teacher, course.classroom)
    if form.is_valid():
        if message.is_picking:
            launch.message["answer"] = _answer(request, course, message, form)
            launch.save(update_fields=["message"])
            return redirect(f"{request.path}?answer")
        return _fill(course, message, form)
    set_before = set(
        course.classroom.assignments.values_list("items__version__challenge", flat=True)
    )
    context = {
        "classroom": course.classroom,
        "platform": launch.platform,
        "message": message,
        "form": form,
        "picker": picker(form.offered, form.chosen, {}, set_before),
    }
    return render(request, "lti/pick.html", context)


def _answer(request: HttpRequest, course: Course, message: Message, form: PickForm) -> str:
    """The assignment is made at the link's first launch: the LMS may yet discard the link."""
    from lti.picking.answer import Link, signed_answer

    links, resources = [], []
    if form.cleaned_data["cancel"]:
        pass
    elif form.cleaned_data["use_existing"]:
        assignment, key = form.cleaned_data["assignment"], secrets.token_hex(16)
        versions = [item.version for item in assignment.items.all()]
        links.append(Link(key, assignment.title, versions, is_secret=hasattr(assignment, "exam")))
        resources.append(Resource(course=course, key=key, assignment=assignment))
    else:
        for title, versions in form.groups(may_be_several=bool(message.accepts_several)):
            picked = {"title": title, "challenges": [each.challenge.slug for each in versions]}
            links.append(Link(secrets.token_hex(16), title, versions))
            resources.append(Resource(course=course, key=links[-1].key, picked=picked))
    token = signed_answer(course.platform, message, Tool.of(request), links)
    Resource.objects.bulk_create(resources)
    return token


@transaction.atomic
def _fill(course: Course, message: Message, form: PickForm) -> HttpResponse:
    people.lock(course.platform)
    resource = course.resources.filter(link_id=message.link_id).first()
    if resource is None:
        raise NotFound(_("This choice is over. Start it again from your course."))
    if form.cleaned_data["cancel"]:
        return redirect("class-assignments", course.classroom_id)
    # A colleague may have chosen meanwhile.
    if resource.assignment_id is None:
        if form.cleaned_data["use_existing"]:
            resource.assignment = form.cleaned_data["assignment"]
        else:
            [(title, versions)] = form.groups(may_be_several=False)
            title = form.cleaned_data["title"] or message.link_title or title
            resource.assignment = new_assignment(course.classroom, title, versions)
        resource.save(update_fields=["assignment"])
    return redirect("assignment-results", course.classroom_id, resource.assignment_id)
