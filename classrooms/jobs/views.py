from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from accounts.access import require_teacher
from accounts.audit import Word
from classrooms.access import taught_class
from classrooms.audit import note_export
from classrooms.jobs.exporting import gzipped_pieces, start_exporting
from classrooms.models import Job
from common.json_download import gzipped_json_download


@require_POST
def prepare_export(request: HttpRequest, class_id: int) -> HttpResponse:
    if start_exporting(taught_class(request, class_id), require_teacher(request)):
        return redirect("class-list")
    return redirect("export-class", class_id)


@require_safe
def prepared_export(request: HttpRequest, class_id: int) -> HttpResponseBase:
    classroom = taught_class(request, class_id)
    ready = require_teacher(request).jobs.filter(
        kind=Job.Kind.EXPORT_CLASS, subject=classroom.id, state=Job.State.DONE
    )
    if job := ready.first():
        response = gzipped_json_download(gzipped_pieces(job), classroom.name)
        # Had it been dropped as we began, the file would be empty.
        if ready.filter(id=job.id).exists():
            note_export(request, classroom, Word.ALL_DATA)
            return response
    gone = _("That file is no longer kept. Ask for it again in the class's settings.")
    messages.warning(request, gone)
    return redirect("class-settings", class_id)
