"""What reports tell the rest of the site."""

from django.utils.translation import gettext_lazy

from accounts.personal_data import register_rows
from classrooms.class_data import ClassPart, register_class_data
from classrooms.models import Report, StudentLanguage
from classrooms.tabs import register_tab

_COMMENTS = gettext_lazy("Comments for reports")


def _export(row: Report) -> dict[str, str]:
    return {"comment": row.comment, "language": row.language}


register_tab(48, gettext_lazy("Report"), "class-reports")
register_class_data(
    ClassPart(
        "reports",
        _COMMENTS,
        rows=lambda classroom: Report.objects.filter(enrolment__classroom=classroom),
        export=_export,
        student_field="enrolment__student",
    )
)
register_rows(
    "reports", _COMMENTS, lambda user: Report.objects.filter(enrolment__student=user), _export
)
register_rows(
    "language",
    gettext_lazy("Language"),
    lambda user: StudentLanguage.objects.filter(student=user),
    lambda row: {"code": row.code},
)
