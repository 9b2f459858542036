"""A scheme in a class: applying it, following it, shifting it, and copying the class."""

from dataclasses import replace
from datetime import date
from typing import Any
from zoneinfo import ZoneInfo

from django import forms
from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_POST, require_safe

from accounts.access import require_teacher
from classrooms.access import editing_class, require_in_use, taught_class
from classrooms.models import Classroom, Timetable
from classrooms.schemes import applying, copying, library, shifting
from classrooms.schemes.calendar import Calendar
from classrooms.schemes.calendar_forms import ApplyForm, CopyForm, ShiftForm, read_day
from common.errors import Rejection
from common.methods import shows_a_form


@require_safe
def class_scheme(request: HttpRequest, class_id: int) -> HttpResponse:
    classroom = taught_class(request, class_id)
    timetable = copying.timetable_of(classroom)
    context: dict[str, Any] = {"classroom": classroom, "timetable": timetable}
    if timetable is None:
        context["schemes"] = library.visible_schemes(require_teacher(request)).defer("entries")
        return render(request, "classrooms/schemes/choose.html", context)
    lessons, today = shifting.lessons_of(timetable), _today(classroom)
    days = [dates.day for dates in shifting.dates_of(lessons, Calendar.of(timetable))]
    rows = [{"day": day, "lesson": lesson} for day, lesson in zip(days, lessons, strict=True)]
    for first, last in (map(date.fromisoformat, each) for each in timetable.holidays):
        rows.append({"day": first, "last": last})
    context |= {
        "rows": sorted(rows, key=lambda row: str(row["day"])),
        "today": today,
        "next_day": min((day for day in days if day >= today), default=None),
    }
    return render(request, "classrooms/schemes/timetable.html", context)


@shows_a_form
@transaction.atomic
def apply_to_classes(request: HttpRequest, key: str) -> HttpResponse:
    teacher = require_teacher(request)
    scheme, offered = library.find_outline(teacher, key), applying.offered_to(teacher)
    in_use = teacher.taught_classes.filter(archived_at=None).order_by("id")
    if request.method == "POST":
        list(in_use.select_for_update(of=["self"], no_key=True))
    classes = list(in_use.select_related("timetable").order_by("name", "id"))
    free = [each for each in classes if not copying.timetable_of(each)]
    form = ApplyForm(request, free, initial={"starts_on": _today(free[0]) if free else None})
    calendars = form.calendars() if form.is_valid() and scheme.entries else {}
    placed = {each: applying.place(scheme.entries, calendars[each], offered) for each in calendars}
    if placed and form.confirms((calendars, placed)):
        for classroom, placings in placed.items():
            applying.apply_scheme(classroom, scheme.title, calendars[classroom], placings)
        done = ngettext(
            "%(count)d class now follows “%(title)s”.",
            "%(count)d classes now follow “%(title)s”.",
            len(placed),
        )
        messages.success(request, done % {"count": len(placed), "title": scheme.title})
        return redirect("class-scheme", next(iter(placed)).id)
    context = {
        "scheme": scheme,
        "form": form,
        "busy": [each for each in classes if each not in free],
        "left_out": applying.left_out(scheme.entries, offered),
        **_preview(placed),
    }
    return render(request, "classrooms/schemes/apply.html", context)


@shows_a_form
def shift_scheme(request: HttpRequest, class_id: int) -> HttpResponse:
    with editing_class(request, class_id) as classroom:
        require_in_use(classroom)
        if (timetable := copying.timetable_of(classroom)) is None:
            return redirect("class-scheme", class_id)
        form, calendar = ShiftForm(request, timetable), None
        if form.guard.allows_saving():
            calendar = form.calendar(classroom, form.cleaned_data["weekdays"])
        elif not form.is_bound and "lost" in request.GET:
            calendar = _losing(timetable, request.GET["lost"])
            form.suggest(calendar.holidays)
        moves = shifting.moves_to(timetable, calendar) if calendar else []
        if calendar and not form.is_bound:
            form.show((calendar, moves))
        elif calendar and form.confirms((calendar, moves)):
            shifting.shift(timetable, calendar, moves)
            messages.success(request, _("The dates are changed."))
            return redirect("class-scheme", class_id)
    context = {"classroom": classroom, "form": form, "moves": moves}
    return render(request, "classrooms/schemes/shift.html", context)


def _losing(timetable: Timetable, text: str) -> Calendar:
    try:
        day = read_day(text).isoformat()
    except forms.ValidationError as error:
        raise Rejection("bad-request", error.messages[0]) from None
    others = [each for each in timetable.holidays if each != [day, day]]
    return replace(Calendar.of(timetable), holidays=sorted([*others, [day, day]]))


@shows_a_form
def stop_scheme(request: HttpRequest, class_id: int) -> HttpResponse:
    with editing_class(request, class_id) as classroom:
        if (timetable := copying.timetable_of(classroom)) is None:
            return redirect("class-scheme", class_id)
        unused = applying.unused_assignments(timetable)
        if request.method == "POST":
            if request.POST.get("timetable", str(timetable.id)) != str(timetable.id):
                message = _("The class has been given another scheme since. Nothing was changed.")
                raise Rejection("stale", message, status=409)
            ticked = request.POST.getlist("delete")
            applying.stop_following(timetable, {row.id for row in unused if str(row.id) in ticked})
            return redirect("class-scheme", class_id)
    context = {"classroom": classroom, "timetable": timetable, "unused": unused}
    return render(request, "classrooms/schemes/stop.html", context)


@require_POST
def save_as_scheme(request: HttpRequest, class_id: int) -> HttpResponse:
    classroom = taught_class(request, class_id)
    entries = copying.entries_of(classroom, copying.taught_in(classroom))
    scheme = library.make_scheme(require_teacher(request), _title(classroom), entries)
    messages.success(request, _("Saved as a scheme of your own, without any rubric or test mode."))
    return redirect("scheme", scheme.id)


@shows_a_form
def copy_class(request: HttpRequest, class_id: int) -> HttpResponse:
    teacher, source = require_teacher(request), taught_class(request, class_id)
    taught, offered = copying.taught_in(source), applying.offered_to(teacher)
    entries, timetable = copying.entries_of(source, taught), copying.timetable_of(source)
    weekdays = timetable.weekdays if timetable else [each.day.weekday() for each in taught[:1]]
    form = CopyForm(request, initial={"weekdays": weekdays, "keeps_teachers": True})
    teachers, placed = list(source.teachers.all()), {}
    if form.is_valid():
        data = form.cleaned_data
        calendar = form.calendar(source, data["weekdays"])
        placings = applying.place(entries, calendar, offered)
        if form.confirms((calendar, placings)):
            with transaction.atomic():
                kept = teachers if data["keeps_teachers"] else [teacher]
                classroom = copying.copy_class(source, data["name"], kept)
                if placings:
                    copying.copy_work(classroom, _title(source), calendar, placings, taught)
            messages.success(request, _("Here is the copy. Add its students on the Students tab."))
            return redirect("class-scheme", classroom.id)
        placed = {Classroom(id=0, name=data["name"], time_zone=source.time_zone): placings}
    context = {
        "classroom": source,
        "form": form,
        "has_co_teachers": len(teachers) > 1,
        "for_groups": [
            e.assignment for e in taught if e.assignment and e.assignment.is_for_groups_only
        ],
        "left_out": applying.left_out(entries, offered),
        **_preview(placed),
    }
    return render(request, "classrooms/schemes/copy.html", context)


def _preview(placed: dict[Classroom, list[applying.Placing]]) -> dict[str, Any]:
    """A row for each lesson, and a column for each class."""
    cells = ([(each, placing) for placing in placings] for each, placings in placed.items())
    return {
        "columns": list(placed),
        "rows": list(zip(*cells, strict=True)),
        "starts_in_past": any(
            rows and rows[0].dates.day < _today(each) for each, rows in placed.items()
        ),
    }


def _title(classroom: Classroom) -> str:
    timetable = copying.timetable_of(classroom)
    return timetable.title if timetable else classroom.name


def _today(classroom: Classroom) -> date:
    return timezone.localdate(timezone=ZoneInfo(classroom.time_zone))
