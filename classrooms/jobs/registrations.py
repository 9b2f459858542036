from typing import Any

from django.db.models.signals import post_delete
from django.dispatch import receiver
from django.utils.translation import gettext_lazy as _

from accounts.personal_data import DataPart, register_data
from classrooms.jobs.deleting import assignment_steps, class_steps
from classrooms.jobs.exporting import export_steps, forget_exports_of
from classrooms.jobs.running import register_job
from classrooms.models import Enrolment, Job

register_job(Job.Kind.DELETE_CLASS, class_steps)
register_job(Job.Kind.DELETE_ASSIGNMENT, assignment_steps)
register_job(Job.Kind.EXPORT_CLASS, export_steps)

register_data(
    DataPart(
        "jobs",
        _("Recent downloads and deletions"),
        count=lambda user: user.jobs.count(),
        export=lambda user: [{"kind": job.kind, "title": job.title} for job in user.jobs.all()],
        erase=lambda user: user.jobs.filter(kind=Job.Kind.EXPORT_CLASS).delete(),
    )
)


@receiver(post_delete, sender=Enrolment)
def _student_deleted(instance: Enrolment, **signal: Any) -> None:
    """Their work must not stay on in a file that waits to be downloaded."""
    forget_exports_of(instance.classroom_id)
