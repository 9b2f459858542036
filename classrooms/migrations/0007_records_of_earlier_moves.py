"""Gives a class back its record of the students who were moved out under release 0.1.

A move then changed the class of the enrolment itself. That left attempts and blocks in a class with
no place for their owner, and decisions tied to a place in another class.
"""

from typing import Any

from django.db import migrations
from django.db.models import F, Max


def restore_records(apps: Any, schema_editor: Any) -> None:
    places = apps.get_model("classrooms", "Enrolment").objects

    def place_for(assignment: Any, student_id: Any, seen_at: Any = None) -> Any:
        """When they left is not known, so it is the last moment that shows them there."""
        left_at = max(filter(None, [assignment.created_at, assignment.opens_at, seen_at]))
        known = places.filter(student_id=student_id).order_by("id").first()
        place, _created = places.get_or_create(
            classroom_id=assignment.classroom_id,
            student_id=student_id,
            defaults={"left_at": left_at, "ids": known.ids if known else {}},
        )
        places.filter(id=place.id, left_at__lt=left_at).update(left_at=left_at)
        return place

    for assignment in apps.get_model("classrooms", "Assignment").objects.all():
        members = places.filter(classroom_id=assignment.classroom_id, left_at=None)
        for name, moment in [("Attempt", "submitted_at"), ("Workspace", "saved_at")]:
            work = apps.get_model("challenges", name).objects
            work = work.filter(context=f"assignment:{assignment.id}", owner__role="student")
            stranded = work.exclude(owner__in=members.values("student"))
            for student_id, seen_at in stranded.values_list("owner").annotate(Max(moment)):
                place_for(assignment, student_id, seen_at)

    for name in ("Override", "Extension"):
        decisions = apps.get_model("classrooms", name).objects
        for row in decisions.exclude(enrolment__classroom=F("assignment__classroom")):
            place = place_for(row.assignment, row.enrolment.student_id)
            # One who rejoined may have a newer decision, which stands.
            if not decisions.filter(assignment=row.assignment, enrolment=place).exists():
                decisions.filter(id=row.id).update(enrolment=place)


class Migration(migrations.Migration):
    dependencies = [("classrooms", "0006_hand_whereabouts"), ("challenges", "0004_drafts")]

    operations = [migrations.RunPython(restore_records, migrations.RunPython.noop)]
