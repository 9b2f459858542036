"""Every page here is for teachers alone, since most of them hold answers."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from accounts.access import require_teacher
from classrooms.plans.material import frameworks, lessons
from classrooms.plans.pages import Plan, offered_to, standards_map
from common.errors import or_not_found


@require_safe
def whole_course(request: HttpRequest, page: str) -> HttpResponse:
    offered = offered_to(require_teacher(request))
    plans = [Plan(lesson, offered) for lesson in lessons()]
    context = {"plans": plans, "sheet_language": _students_language(request)}
    return render(request, f"classrooms/plans/{page}.html", context)


@require_safe
def one_lesson(request: HttpRequest, week: int, page: str) -> HttpResponse:
    offered = offered_to(require_teacher(request))
    weeks = {lesson.week: lesson for lesson in lessons()}
    lesson = or_not_found(weeks.get(week), _("There is no such lesson."))
    context = {
        "plan": Plan(lesson, offered),
        "lesson": lesson,
        "page": page,
        "next_lesson": weeks.get(week + 1),
        "sheet_language": _students_language(request),
    }
    return render(request, f"classrooms/plans/{page}.html", context)


@require_safe
def standards(request: HttpRequest) -> HttpResponse:
    offered = offered_to(require_teacher(request))
    maps = [standards_map(framework, offered) for framework in frameworks()]
    return render(request, "classrooms/plans/standards.html", {"maps": maps})


def _students_language(request: HttpRequest) -> str:
    """A class may read another language than its teacher does."""
    chosen = request.GET.get("language", "")
    return chosen if chosen in dict(settings.LANGUAGES) else get_language()
