from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

import simulator
from accounts.access import require_user
from challenges.studio.engine import ask_engine
from common.errors import NotSignedIn, Rejection
from common.json_text import encode_json
from common.methods import shows_a_form
from projects import jobs, making, pictures
from projects.crediting import credit_lines, names_in
from projects.forms import RigForm
from projects.gallery import access
from projects.reading import view_of
from simulator.challenge import require_rig


def _machines() -> dict[str, str]:
    return {rig: _(require_rig(rig).author().title or rig) for rig in simulator.rig_names()}


@shows_a_form
def my_projects(request: HttpRequest) -> HttpResponse:
    user = require_user(request)
    if not making.may_have_projects(user):
        raise NotSignedIn
    if asked := RigForm(request).read():
        document = ask_engine(user, jobs.with_world, "null", asked["rig"])
        title = _("Project {number}").format(number=making.projects_of(user).count() + 1)
        try:
            project = making.start_project(user, title, document)
        except Rejection as full:
            messages.error(request, full.problems[0]["message"])
            return redirect("projects")
        return redirect(reverse("project", args=[project.id]) + "#world")
    projects = list(making.projects_of(user))
    lines = credit_lines(projects, names_in(access.classes_of(user)))
    offered = list(access.entries().filter(project__owner=user))
    cards = [
        {
            "project": project,
            "credit": lines.get(project.challenge_id),
            "entries": [entry for entry in offered if entry.project_id == project.id],
        }
        for project in projects
    ]
    context = {
        "cards": cards,
        "limit": making.MAX_PROJECTS,
        "machines": _machines(),
        "galleries": access.galleries_of(user),
    }
    return render(request, "projects/list.html", context)


@require_safe
def project(request: HttpRequest, project_id: int) -> HttpResponse:
    found = making.find_project(require_user(request), project_id)
    get_token(request)
    return render(request, "projects/project.html", {"project": found, "view": view_of(found)})


@require_safe
def picture(request: HttpRequest, project_id: int) -> HttpResponse:
    found = making.find_project(require_user(request), project_id)
    program = making.program_of(found)
    subject = found.version.digest + encode_json(program)
    return pictures.picture_response(
        request, subject, lambda: pictures.draw(found.owner, found.version, program)
    )


@shows_a_form
def delete(request: HttpRequest, project_id: int) -> HttpResponse:
    found = making.find_project(require_user(request), project_id)
    if request.method != "POST":
        return render(request, "projects/delete.html", {"project": found})
    found.delete()
    return redirect("projects")
