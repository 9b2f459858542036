"""Starting, finding and reading a person's own projects."""

from datetime import datetime
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import Role, User
from accounts.names import tidy_name
from challenges.catalogue import entries
from challenges.catalogue.documents import loaded
from challenges.contexts import Context
from challenges.models import ChallengeVersion, Workspace
from common.errors import Rejection, or_not_found
from projects.models import MAX_TITLE_LENGTH, Project

MAX_PROJECTS = 12


class OwnProject(Context):
    key = "project"

    def may_open(self, user: User | None, version: ChallengeVersion) -> bool:
        return (
            user is not None
            and Project.objects.filter(owner=user, challenge=version.challenge).exists()
        )

    def check_submission(self, user: User, arrived_at: datetime) -> None:
        raise Rejection("project", _("A project has no score."), status=409)


def may_have_projects(user: User) -> bool:
    """Not a visitor or a guest, whose work would go with their browser's cookie."""
    return user.role == Role.STUDENT or user.can_teach


def projects_of(owner: User) -> QuerySet[Project]:
    rows = Project.objects.filter(owner=owner).select_related("challenge__current")
    return rows.defer("challenge__current__document_text").order_by("-id")


def find_project(owner: User, project_id: int) -> Project:
    return or_not_found(projects_of(owner).filter(id=project_id).first(), no_project())


def lock_project(project: Project) -> Project:
    """As it now is. Call it in a transaction."""
    # Apart from the reading: a join that waited for the lock would find the world that was.
    list(Project.objects.select_for_update().filter(id=project.id).values_list("id"))
    return find_project(project.owner, project.id)


def no_project() -> str:
    return _("You have no such project.")


def read_title(typed: str) -> str:
    title = tidy_name(typed)
    if not 0 < len(title) <= MAX_TITLE_LENGTH:
        message = _("Give your project a title of up to {limit} letters.")
        raise Rejection("bad-title", message.format(limit=MAX_TITLE_LENGTH), status=422)
    return title


@transaction.atomic
def start_project(owner: User, title: str, document: dict[str, Any]) -> Project:
    User.objects.select_for_update(no_key=True).get(id=owner.id)
    if Project.objects.filter(owner=owner).count() >= MAX_PROJECTS:
        message = _("You have {limit} projects, which is the most. Delete one to make room.")
        raise Rejection("too-many-projects", message.format(limit=MAX_PROJECTS), status=409)
    challenge = entries.publish_unlisted(document).challenge
    # With this row there, blocks are taken even from a page whose world has since been dropped.
    owner.workspaces.create(challenge=challenge, context=OwnProject.key, saved_at=timezone.now())
    return Project.objects.create(owner=owner, challenge=challenge, title=title)


def program_of(project: Project) -> dict[str, Any] | None:
    """Unchecked. Until its first edit, a remix has the program that it began with."""
    saved = Workspace.objects.filter(challenge=project.challenge, context=OwnProject.key)
    edited = saved.exclude(blocks_text="").only("program_text").first()
    return edited.program if edited else loaded(project.version).starter
