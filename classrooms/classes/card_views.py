"""What a teacher prints or projects to let students in."""

from dataclasses import dataclass

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.safestring import SafeString
from django.views.decorators.http import require_safe

from accounts.cards import cards_of, scan_address
from classrooms.access import taught_class, taught_enrolment
from classrooms.classes.students import enrolments_by_name, short_names_in
from classrooms.models import Classroom
from common.addresses import is_this_computer_only, public_address
from common.qr import qr_svg

# Ten sheets. Drawing a QR code takes some milliseconds, and a class may have thousands.
CARDS_PER_PAGE = 100


@dataclass(frozen=True)
class PrintedCard:
    name: str
    short_name: str
    secret: str
    address: str
    qr: SafeString


def printed_cards(
    request: HttpRequest, classroom: Classroom, *, only: int | None = None, page: int = 1
) -> list[PrintedCard]:
    enrolments = enrolments_by_name(classroom)
    names = short_names_in(enrolments)
    chosen = [row for row in enrolments if only in (None, row.id)]
    chosen = chosen[(page - 1) * CARDS_PER_PAGE : page * CARDS_PER_PAGE]
    cards, site = cards_of([row.student for row in chosen]), public_address(request)
    return [
        PrintedCard(
            name=row.student.name,
            short_name=names[row.id],
            secret=cards[row.student_id].secret,
            address=site + reverse("sign-in").rstrip("/"),
            qr=qr_svg(scan_address(cards[row.student_id], site)),
        )
        for row in chosen
    ]


@require_safe
def all_cards(request: HttpRequest, class_id: int) -> HttpResponse:
    classroom = taught_class(request, class_id)
    page = Paginator(range(classroom.enrolments.count()), CARDS_PER_PAGE).get_page(
        request.GET.get("page")
    )
    cards = printed_cards(request, classroom, page=page.number)
    return _page(request, "cards.html", classroom, cards=cards, page=page)


@require_safe
def one_card(request: HttpRequest, class_id: int, enrolment_id: int) -> HttpResponse:
    classroom = taught_enrolment(request, class_id, enrolment_id).classroom
    cards = printed_cards(request, classroom, only=enrolment_id)
    return _page(request, "cards.html", classroom, cards=cards)


@require_safe
def project_code(request: HttpRequest, class_id: int) -> HttpResponse:
    classroom = taught_class(request, class_id)
    door = public_address(request) + reverse("pick-name", args=[classroom.code])
    return _page(request, "project_code.html", classroom, qr=qr_svg(door))


def _page(request: HttpRequest, name: str, classroom: Classroom, **more: object) -> HttpResponse:
    address = public_address(request)
    is_local = is_this_computer_only(address)
    context = {"classroom": classroom, "address": address, "is_local": is_local, **more}
    return render(request, f"classrooms/classes/{name}", context)
