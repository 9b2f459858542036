"""The sample class's mistakes, and the hints that those who made them opened."""

from classrooms.concepts.noting import diagnose_waiting
from classrooms.models import Activity, Classroom


def add_mistakes_and_hints(classroom: Classroom) -> None:
    while Activity.objects.filter(awaits_diagnosis=True).exists():
        diagnose_waiting()
    struggling = Activity.objects.filter(enrolment__classroom=classroom, best_progress__lt=60)
    for activity in struggling.order_by("id")[::2]:
        activity.hints_opened = 1
        activity.advice_read = list(activity.mistakes.values_list("code", flat=True))
        activity.save()
