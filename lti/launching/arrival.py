"""The last step of a launch: signing in, and landing where the link leads."""

from urllib.parse import urlencode

from django import forms
from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _

from accounts.access import current_user
from accounts.forms import AsTypedField, PageForm
from accounts.models import User
from accounts.sign_ins import sign_in, sign_out
from classrooms.gradebook.grades import Gradebook, with_items
from classrooms.models import Assignment
from common.errors import Rejection
from common.methods import shows_a_form
from lti import people
from lti.launching import browsers, questions
from lti.launching.entering import Entry, enter, enters_as_teacher
from lti.launching.handshake import already_used, recent_launch
from lti.launching.message import Message
from lti.models import Launch
from lti.refusals import names_the_cause

NEW = "new"


class AnswersForm(PageForm):
    # Each is NEW, or the id of the account or class that the page offered.
    account = AsTypedField()
    classroom = forms.RegexField(rf"^({NEW}|[0-9]{{1,15}})$", required=False)


@shows_a_form
@names_the_cause
def arrive(request: HttpRequest, ticket: str) -> HttpResponse:
    launch, here = recent_launch(request, ticket=ticket), current_user(request)
    if launch.step != Launch.Step.VERIFIED:
        if here is None or launch.user_id != here.id:
            raise already_used()
        return redirect(launch.message["landing"])
    if not browsers.began(request, launch):
        why = _("This launch began in another browser, or this one keeps no cookies here.")
        raise Rejection("other-browser", why, status=403)
    browsers.settle_in(request, launch)
    platform, message = launch.platform, Message.model_construct(**launch.message)
    is_teacher = enters_as_teacher(platform, message)
    answers = AnswersForm(request).read()
    person = people.find_person(platform, message.sub, is_teacher=is_teacher)
    account = person.user if person else None
    if person is None and answers.get("account") != NEW:
        was_asked = launch.message.get("was_asked", False)
        proved = here if here and was_asked and _fits(launch, here, is_teacher) else None
        if proved and answers.get("account") == str(proved.id):
            account = proved
        elif was_asked or questions.may_have_account(
            platform, message, here, is_teacher=is_teacher
        ):
            return _ask_for_account(request, launch, message, proved, is_teacher)
    choice = answers.get("classroom", "")
    linked = platform.courses.filter(context_id=message.context_id)
    may_link = is_teacher and not choice and not linked.exists()
    if account and may_link and (classes := list(questions.free_classes(account))):
        context = {"message": message, "classes": classes, "account": account}
        return render(request, "lti/which_class.html", context)
    with transaction.atomic():
        class_id = int(choice) if choice.isdecimal() else None
        entry = enter(launch, message, account=account, class_id=class_id)
        landing, news = _landing(launch, message, entry)
        _finish(launch, message, entry, landing)
    sign_in(request, entry.person.user)
    if news:
        messages.info(request, news)
    response = redirect(landing)
    browsers.unmark(request, response, launch)
    return response


def _fits(launch: Launch, user: User, is_teacher: bool) -> bool:
    return questions.may_join(launch.platform, user, is_teacher=is_teacher)


def _ask_for_account(
    request: HttpRequest, launch: Launch, message: Message, proved: User | None, is_teacher: bool
) -> HttpResponse:
    """Whoever was signed in before the launch proves nothing: laptops are shared."""
    if not launch.message.get("was_asked"):
        sign_out(request)
        asking = Launch.objects.filter(id=launch.id, step=Launch.Step.VERIFIED)
        asking.update(message=launch.message | {"was_asked": True})
    course = launch.platform.courses.filter(context_id=message.context_id).first()
    if is_teacher or course is None:
        door = reverse("teacher-sign-in" if is_teacher else "sign-in")
    else:
        door = reverse("pick-name", args=[course.classroom.code])
    here = current_user(request)
    context = {
        "message": message,
        "platform": launch.platform,
        "proved": proved,
        "unfit": here if here and here.has_account and not proved else None,
        "is_teacher": is_teacher,
        "door": f"{door}?{urlencode({'next': request.path})}",
    }
    return render(request, "lti/which_account.html", context)


def _finish(launch: Launch, message: Message, entry: Entry, landing: str) -> None:
    """Keeps no more of the claims than the picker needs."""
    launch.user, launch.step, launch.message = entry.person.user, Launch.Step.DONE, {}
    if _must_pick(message, entry):
        personal = {"sub", "name", "given_name", "family_name", "email", "sis_id"}
        launch.step, launch.message = Launch.Step.PICKING, message.model_dump(exclude=personal)
    launch.message["landing"] = landing
    launch.save(update_fields=["user", "step", "message"])


def _must_pick(message: Message, entry: Entry) -> bool:
    is_empty = entry.resource is not None and entry.resource.assignment_id is None
    return entry.person.is_teacher and (message.is_picking or is_empty)


def _landing(launch: Launch, message: Message, entry: Entry) -> tuple[str, str]:
    """The address, and what to say there."""
    classroom = entry.course.classroom
    assignment_id = entry.resource.assignment_id if entry.resource else None
    if _must_pick(message, entry):
        return reverse("lti-pick", args=[launch.ticket]), ""
    if entry.person.is_teacher:
        news = _("This class now follows your course. Students come in by its links.")
        page = "assignment-results" if assignment_id else "class-assignments"
        address = reverse(page, args=[classroom.id, *filter(None, [assignment_id])])
        return address, news if entry.is_new_course else ""
    if assignment_id is None:
        news = _("That link leads to no assignment just now. Here is all your work.")
        return reverse("student-home"), news if entry.resource else ""
    assignment = with_items(Assignment.objects.filter(id=assignment_id)).get()
    enrolment = classroom.enrolments.get(student=entry.person.user)
    grade = Gradebook([assignment], [enrolment]).grade(assignment, enrolment).for_student()
    mark = grade.next_mark or next(iter(grade.marks), None)
    # Home calls a student in when their test starts.
    if mark is None or grade.arrangement.is_waiting:
        return reverse("student-home"), ""
    return reverse("assignment-work", args=[assignment_id, mark.item.version.challenge.slug]), ""
