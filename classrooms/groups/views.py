"""The Groups tab."""

from django.contrib import messages
from django.db.models import Prefetch
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from classrooms.access import editing_class, taught_class
from classrooms.classes.students import enrolments_by_name
from classrooms.groups.forms import GroupForm
from classrooms.groups.keeping import keeping_time
from classrooms.models import Classroom, Group, GroupTerms
from common.errors import or_not_found
from common.methods import posted, shows_a_form


@require_safe
def group_list(request: HttpRequest, class_id: int) -> HttpResponse:
    classroom = taught_class(request, class_id)
    terms = GroupTerms.objects.select_related("assignment").order_by("-assignment")
    places = enrolments_by_name(classroom)
    groups = []
    for group in classroom.groups.prefetch_related("members", Prefetch("terms", terms)):
        members = {row.enrolment_id for row in group.members.all()}
        groups.append((group, [row.student.name for row in places if row.id in members]))
    context = {"classroom": classroom, "groups": groups}
    return render(request, "classrooms/groups/list.html", context)


@shows_a_form
def edit_group(request: HttpRequest, class_id: int, group_id: int | None = None) -> HttpResponse:
    with editing_class(request, class_id) as classroom:
        group = Group(classroom=classroom) if group_id is None else _group(classroom, group_id)
        form = GroupForm(posted(request), group)
        if form.guard.allows_saving():
            form.store()
            messages.success(request, _("Saved “%(title)s”.") % {"title": group.name})
            return redirect("class-groups", class_id)
    context = {"classroom": classroom, "group": group, "form": form}
    return render(request, "classrooms/groups/form.html", context)


@shows_a_form
def delete_group(request: HttpRequest, class_id: int, group_id: int) -> HttpResponse:
    with editing_class(request, class_id) as classroom:
        group = _group(classroom, group_id)
        if request.method == "POST":
            with keeping_time(classroom):
                group.delete()
            messages.success(request, _("Deleted “%(title)s”.") % {"title": group.name})
            return redirect("class-groups", class_id)
    context = {"classroom": classroom, "group": group}
    return render(request, "classrooms/groups/delete.html", context)


def _group(classroom: Classroom, group_id: int) -> Group:
    return or_not_found(classroom.groups.filter(id=group_id).first(), _("There is no such group."))
