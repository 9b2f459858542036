from django.utils.html import format_html
from django.utils.translation import gettext as _

from challenges.contexts import ChallengeInContext
from challenges.views import workbench_setup
from projects.crediting import credit_lines, names_in
from projects.gallery.access import classes_of
from projects.making import OwnProject
from projects.models import Project
from projects.schemas import ProjectView


def view_of(project: Project) -> ProjectView:
    setup = workbench_setup(ChallengeInContext(project.owner, project.version, OwnProject()))
    lines = credit_lines([project], names_in(classes_of(project.owner)))
    brief = lines.get(project.challenge_id) or _("Your own project. Make whatever you like!")
    setup["challenge"]["title"] = project.title
    setup["challenge"]["briefHtml"] = format_html("<p>{}</p>", brief)
    earlier = project.challenge.versions.filter(number__in=project.earlier_worlds)
    return {
        "id": project.id,
        "setup": setup,
        "earlierWorlds": [
            {"version": number, "savedAt": at.isoformat()}
            for number, at in earlier.order_by("-number").values_list("number", "published_at")
        ],
    }
