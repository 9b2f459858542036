"""A teacher's schemes: reading, editing, sharing, and files."""

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from accounts.access import require_teacher
from accounts.forms import ActionForm
from classrooms.assignments.picker import picker
from classrooms.schemes import library
from classrooms.schemes.applying import left_out, offered_to
from classrooms.schemes.document import read_file, slots_of, write_file
from classrooms.schemes.scheme_forms import DetailsForm, EntryForm, TitleForm
from common.errors import Rejection
from common.methods import shows_a_form
from common.spreadsheets import download


@shows_a_form
def scheme_list(request: HttpRequest) -> HttpResponse:
    teacher = require_teacher(request)
    form = TitleForm(request)
    if form.is_valid():
        return redirect("scheme", library.make_scheme(teacher, form.cleaned_data["title"], []).id)
    return _list_page(request, form)


@require_POST
def import_scheme(request: HttpRequest) -> HttpResponse:
    teacher = require_teacher(request)
    try:
        read = read_file(request.FILES.get("file"))
    except Rejection as rejection:
        return _list_page(request, TitleForm(), str(rejection))
    messages.success(request, _("Imported “%(title)s”.") % {"title": read.title})
    return redirect("scheme", library.make_scheme(teacher, read.title, read.lessons).id)


def _list_page(request: HttpRequest, form: TitleForm, fault: str = "") -> HttpResponse:
    schemes = library.visible_schemes(require_teacher(request)).defer("entries")
    context = {"form": form, "fault": fault, "schemes": schemes}
    return render(request, "classrooms/schemes/list.html", context, status=400 if fault else 200)


@shows_a_form
def show_scheme(request: HttpRequest, key: str) -> HttpResponse:
    teacher = require_teacher(request)
    outline, form = library.find_outline(teacher, key), None
    if request.method == "POST":
        with transaction.atomic():
            scheme = library.own_scheme(teacher, key)
            form = DetailsForm(request, scheme)
            if form.guard.allows_saving():
                teacher.schemes.filter(id=scheme.id).update(**form.cleaned_data)
                messages.success(request, _("Saved “%(title)s”.") % form.cleaned_data)
                return redirect("scheme", key)
    elif outline.row and outline.row.owner_id == teacher.id:
        form = DetailsForm(request, outline.row)
    offered = offered_to(teacher)
    rows = [
        {
            "entry": entry,
            "number": slot + 1,
            "key": outline.row and outline.row.entries[position]["key"],
            "versions": [offered[slug] for slug in entry.challenges if slug in offered],
        }
        for position, (entry, slot) in enumerate(
            zip(outline.entries, slots_of(outline.entries), strict=True)
        )
    ]
    missing = left_out(outline.entries, offered)
    context = {"scheme": outline, "form": form, "rows": rows, "left_out": missing}
    return render(request, "classrooms/schemes/scheme.html", context)


@require_safe
def export_scheme(request: HttpRequest, key: str) -> HttpResponse:
    outline = library.find_outline(require_teacher(request), key)
    text = write_file(outline.title, outline.entries)
    return download(text, f"{outline.title}.scheme.json", "application/json")


@require_POST
def copy_scheme(request: HttpRequest, key: str) -> HttpResponse:
    teacher = require_teacher(request)
    outline = library.find_outline(teacher, key)
    title = _("%(title)s (my copy)") % {"title": outline.title[:80]}
    return redirect("scheme", library.make_scheme(teacher, title, outline.entries).id)


@require_POST
@transaction.atomic
def delete_scheme(request: HttpRequest, key: str) -> HttpResponse:
    scheme = library.own_scheme(require_teacher(request), key)
    scheme.delete()
    messages.success(request, _("Deleted “%(title)s”.") % {"title": scheme.title})
    return redirect("schemes")


@shows_a_form
@transaction.atomic
def edit_entry(request: HttpRequest, key: str, entry_key: str = "") -> HttpResponse:
    teacher = require_teacher(request)
    scheme, offered = library.own_scheme(teacher, key), offered_to(teacher)
    position = library.position_of(scheme, entry_key) if entry_key else len(scheme.entries)
    library.require_room(position + 1)
    entry = library.entry_from(scheme.entries[position]) if entry_key else None
    form = EntryForm(request, entry, offered)
    if form.guard.allows_saving():
        stored = library.to_store(form.entry(), entry_key)
        scheme.entries[position : position + 1] = [stored]
        scheme.save(update_fields=["entries"])
        return _back_to(key, stored["key"])
    others = (each for each in scheme.entries if each["key"] != entry_key)
    used = {offered[s].challenge_id for each in others for s in each["challenges"] if s in offered}
    context = {
        "scheme": scheme,
        "entry_key": entry_key,
        "form": form,
        "picker": picker(offered, form.chosen, {}, used),
    }
    return render(request, "classrooms/schemes/entry.html", context)


@require_POST
@transaction.atomic
def move_entry(request: HttpRequest, key: str, entry_key: str) -> HttpResponse:
    """By its key, so that a stale page still moves the lesson that was meant."""
    scheme = library.own_scheme(require_teacher(request), key)
    position = library.position_of(scheme, entry_key)
    stored = scheme.entries.pop(position)
    match ActionForm(request).read()["action"]:
        case "earlier":
            scheme.entries.insert(max(position - 1, 0), stored)
        case "later":
            scheme.entries.insert(position + 1, stored)
        case "remove":
            messages.success(request, _("Deleted “%(title)s”.") % stored)
        case _:
            raise Rejection("bad-request", _("The request could not be read."))
    scheme.save(update_fields=["entries"])
    return _back_to(key, entry_key)


def _back_to(key: str, entry_key: str) -> HttpResponse:
    return redirect(f"{reverse('scheme', args=[key])}#lesson-{entry_key}")
