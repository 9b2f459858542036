"""A school's audit log, for its administrators."""

from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.access import require_school_admin
from accounts.audit import Action, Word, record
from accounts.audit_reading import entries_of, line_of
from accounts.forms import AuditFilterForm
from accounts.models import AuditEntry, School
from common.errors import Rejection
from common.spreadsheets import table_download

PAGE_SIZE = 50
# A file is made in memory, while students are being served.
MAX_FILE_ROWS = 20_000


@require_safe
@never_cache
def page(request: HttpRequest) -> HttpResponse:
    _administrator, school = require_school_admin(request)
    form = AuditFilterForm(request.GET, label_suffix="")
    shown = Paginator(_chosen(school, form), PAGE_SIZE).get_page(request.GET.get("page"))
    context = {"form": form, "page": shown, "lines": [line_of(entry) for entry in shown]}
    return render(request, "accounts/audit_log.html", context)


@require_safe
@never_cache
def download(request: HttpRequest, kind: str = "csv") -> HttpResponse:
    administrator, school = require_school_admin(request)
    form = AuditFilterForm(request.GET)
    if not form.is_valid():
        raise Rejection("bad-filter", str(next(iter(form.errors.values()))[0]), status=422)
    entries = _chosen(school, form)
    if entries.count() > MAX_FILE_ROWS:
        message = _("A file holds at most {n} entries. Choose fewer days.")
        raise Rejection("too-many", message.format(n=MAX_FILE_ROWS), status=422)
    headings = [_("Time (UTC)"), _("Who"), _("What"), _("About"), _("Where")]
    rows = [[*headings, _("Before"), _("After")]]
    for at, *words in map(line_of, entries.iterator(500)):
        rows.append([f"{at:%Y-%m-%d %H:%M:%S}", *map(str, words)])
    record(Action.EXPORT, by=administrator, school=school, after=Word.AUDIT_LOG)
    return table_download(rows, _("Audit log"), kind)


def _chosen(school: School, form: AuditFilterForm) -> QuerySet[AuditEntry]:
    return entries_of(school, **form.cleaned_data) if form.is_valid() else entries_of(school).none()
