from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from accounts.access import require_teacher
from classrooms.today.due import due_in
from classrooms.today.waiting import waiting_in
from classrooms.wall.needs import needs_in


@require_safe
def today(request: HttpRequest) -> HttpResponse:
    taught = list(require_teacher(request).taught_classes.order_by("name", "id"))
    classes = [classroom for classroom in taught if not classroom.archived_at]
    context = {
        "classes": classes,
        "expiring": [classroom for classroom in taught if classroom.erase_at],
        "needs": needs_in(classes),
        "waiting": waiting_in(classes),
        "due": due_in(classes),
    }
    return render(request, "classrooms/today/today.html", context)
