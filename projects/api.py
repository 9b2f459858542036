from typing import Annotated, Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse, JsonResponse
from ninja import Field, Router, Schema

from accounts.access import require_user
from challenges.catalogue.documents import document_text
from challenges.studio.engine import ask_engine
from challenges.studio.jobs import world_presets
from projects.making import find_project, read_title
from projects.models import Project
from projects.reading import view_of
from projects.schemas import ProjectSaved, ProjectView
from projects.worlds import save_world

Count = Annotated[int, Field(ge=0, lt=2**31)]

router = Router(tags=["projects"])


class ProjectEditIn(Schema):
    title: str | None = None
    world: dict[str, Any] | None = None
    base: Count = Field(description="The version of the world that this edit started from")
    writer: UUID = Field(description="The browser tab's own, so that a retry is harmless")
    sequence: Count


@router.get("/projects/{project_id}", response=ProjectView)
def read_project(request: HttpRequest, project_id: int) -> HttpResponse:
    return JsonResponse(view_of(find_project(require_user(request), project_id)))


@router.patch("/projects/{project_id}", response=ProjectSaved)
def save_project(request: HttpRequest, project_id: int, body: ProjectEditIn) -> HttpResponse:
    """Its title, its world or both. Its program is a workspace, in the context `project`."""
    user = require_user(request)
    project, is_conflict = find_project(user, project_id), False
    if body.title is not None:
        Project.objects.filter(id=project.id).update(title=read_title(body.title))
    if body.world is not None:
        is_conflict = save_world(project, body.world, body.base, body.writer, body.sequence)
    saved = view_of(find_project(user, project_id))
    return JsonResponse({"project": saved, "isConflict": is_conflict})


@router.get("/projects/{project_id}/presets", response=dict[str, Any])
def list_project_presets(request: HttpRequest, project_id: int) -> HttpResponse:
    """Starting points for the rig's world editor."""
    project = find_project(require_user(request), project_id)
    return JsonResponse(ask_engine(project.owner, world_presets, document_text(project.version), 0))
