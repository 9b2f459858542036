from typing import Any

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import ngettext
from django.utils.translation.trans_real import parse_accept_lang_header
from django.views.decorators.http import require_http_methods

from accounts.access import require_teacher
from classrooms.access import taught_class
from classrooms.models import Classroom
from classrooms.rosters import form
from classrooms.rosters.columns import FIELDS, ID_FIELDS, Columns, columns_under, find_columns
from classrooms.rosters.decoding import ENCODINGS
from classrooms.rosters.matching import (
    Imported,
    import_matches,
    lock_class,
    match_students,
    unanswered,
)
from classrooms.rosters.reading import Source, open_source, read_roster
from classrooms.rosters.students import Found
from classrooms.rosters.tables import MAX_BYTES, MAX_MEGABYTES, MAX_ROWS, Table
from common.errors import Rejection

COLUMNS_OFFERED = 40
SAMPLES = 3


@require_http_methods(["GET", "HEAD", "POST"])
def import_roster(request: HttpRequest, class_id: int) -> HttpResponse:
    classroom = taught_class(request, class_id)
    if request.method != "POST":
        return _start_page(request, classroom)
    context: dict[str, Any] = {"classroom": classroom, "encodings": ENCODINGS, "fields": FIELDS}
    sent = form.ListForm(request.POST, request.FILES)
    context["encoding"] = sent.chosen("encoding")
    try:
        data = sent.content()
        context["carried"] = form.carried(data)
        choices = {name: sent.chosen(name) for name in ("encoding", "sheet", "per_line")}
        source = open_source(data, **choices, language=_browser_language(request))
        columns = _columns(request, source)
        context |= {
            "source": source,
            "encoding": source.encoding,
            "layout": form.layout_key(source),
            "columns": columns,
            "choices": _column_choices(source.table, columns),
        }
        found = read_roster(source, columns)
    except Rejection as rejection:
        code = rejection.problems[0]["code"]
        can_be_put_right = "source" in context or code in ("wrong-encoding", "not-text")
        if rejection.status == 413 or not can_be_put_right:
            return _start_page(request, classroom, rejection, sent.chosen("pasted"))
        context |= {"problem": rejection, "asks_per_line": code == "one-or-several"}
        return render(request, "classrooms/rosters/preview.html", context)
    if sent.chosen("confirm") and (done := _import(request, classroom, found, sent)):
        return _finish(request, classroom, done)
    context |= _preview(request, classroom, found, sent)
    return render(request, "classrooms/rosters/preview.html", context)


@transaction.atomic
def _import(
    request: HttpRequest, classroom: Classroom, found: Found, sent: form.ListForm
) -> Imported | None:
    """None if the preview is out of date, or has a question that is not answered."""
    lock_class(classroom)
    matches = match_students(classroom, found.students, require_teacher(request))
    answers = form.WhoForm(request.POST, matches).answers()
    is_current = sent.chosen("confirm") == form.fingerprint(found.students, matches)
    if not is_current or unanswered(matches, answers):
        return None
    return import_matches(classroom, matches, answers, bool(sent.chosen("takes_changes")))


def _browser_language(request: HttpRequest) -> str:
    """Not the page's language, of which there are only three."""
    accepted = parse_accept_lang_header(request.headers.get("Accept-Language", ""))
    return accepted[0][0] if accepted else ""


def _columns(request: HttpRequest, source: Source) -> Columns:
    """Headings that the teacher has moved to are read afresh, if they are known ones."""
    chosen = form.chosen_columns(request.POST, source)
    if chosen and form.has_moved_headings(request.POST):
        return columns_under(source.table, chosen.heading_row) or chosen
    return chosen or find_columns(source.table)


def _start_page(
    request: HttpRequest, classroom: Classroom, problem: Rejection | None = None, pasted: str = ""
) -> HttpResponse:
    context = {
        "classroom": classroom,
        "problem": problem,
        "pasted": pasted,
        "limits": {"rows": f"{MAX_ROWS:,}", "megabytes": MAX_MEGABYTES, "bytes": str(MAX_BYTES)},
    }
    status = problem.status if problem else 200
    return render(request, "classrooms/rosters/start.html", context, status=status)


def _column_choices(table: Table, columns: Columns) -> list[dict[str, Any]]:
    headings = next((row for row in table.rows if row.number == columns.heading_row), None)
    body = [row for row in table.rows if row.number > columns.heading_row][:50] or table.rows[:50]
    offered = {*range(min(COLUMNS_OFFERED, max(len(row.cells) for row in body))), *columns.fields}
    choices = []
    for column in sorted(offered):
        heading = headings.at(column) if headings else ""
        is_secret = "passw" in heading.lower()
        samples = [row.at(column) for row in body if row.at(column) and not is_secret][:SAMPLES]
        if samples or column in columns.fields:
            holds = columns.fields.get(column, "")
            choices.append(
                {"index": column, "heading": heading, "samples": samples, "holds": holds}
            )
    return choices


def _preview(
    request: HttpRequest, classroom: Classroom, found: Found, sent: form.ListForm
) -> dict[str, Any]:
    matches = match_students(classroom, found.students, require_teacher(request))
    who, fingerprint = (
        form.WhoForm(request.POST, matches),
        form.fingerprint(found.students, matches),
    )
    is_confirmed = sent.chosen("confirm") == fingerprint
    open_rows = set(unanswered(matches, who.answers()) if is_confirmed else [])
    keys = [key for key in ID_FIELDS if any(key in student.ids for student in found.students)]
    new_count = sum(match.enrolment is None for match in matches)
    rows = [
        {
            "match": match,
            "field": f"who_{at}",
            "answer": who.chosen(f"who_{at}"),
            "is_open": at in open_rows,
            "ids": [
                (match.student.ids.get(key, ""), match.changes.get(key, [""])[0]) for key in keys
            ],
        }
        for at, match in enumerate(matches)
    ]
    return {
        "found": found,
        "id_labels": [ID_FIELDS[key] for key in keys],
        "rows": rows,
        "new_count": new_count,
        "known_count": len(matches) - new_count,
        "changed_count": sum(bool(match.changes) for match in matches),
        "asked_count": len(who.asked),
        "everyone": who.chosen("everyone"),
        "has_open_rows": bool(open_rows),
        "fingerprint": fingerprint,
        "has_changed": sent.chosen("confirm") and not is_confirmed,
        "takes_changes": sent.chosen("takes_changes") or not sent.chosen("has_seen_changes"),
    }


def _finish(request: HttpRequest, classroom: Classroom, done: Imported) -> HttpResponse:
    count, joined, updated = len(done.new) + len(done.joined), len(done.joined), len(done.updated)
    said = []
    if count or not updated:
        added = ngettext("Added {count} student.", "Added {count} students.", count)
        said.append(added.format(count=count))
    if joined:
        kept = ngettext(
            "{count} already had an account, and keeps the same secret.",
            "{count} already had an account, and keep the same secrets.",
            joined,
        )
        said.append(kept.format(count=joined))
    if updated:
        saved = ngettext(
            "Updated the IDs of {count} student.", "Updated the IDs of {count} students.", updated
        )
        said.append(saved.format(count=updated))
    messages.success(request, " ".join(said))
    return redirect("class-cards" if count else "class-students", classroom.id)
