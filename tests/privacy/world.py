"""A school with one of everything, a small one beside it, and a marker in each private thing."""

import gzip
import json
import time
import uuid
from base64 import b64encode
from dataclasses import asdict
from datetime import date, timedelta
from types import SimpleNamespace

from django.utils import timezone

from accounts.audit import Action, record
from accounts.links import Purpose, issue_link
from accounts.models import Card, OneTimeLink, SiteSettings
from accounts.school_roles import make_school
from accounts.schools import add_members, default_school
from challenges.catalogue import entries
from challenges.catalogue.documents import loaded
from challenges.catalogue.shipped_files import shipped_document
from challenges.models import Attempt, Challenge, WorkspaceCopy
from challenges.studio.drafts import start_draft
from classrooms.classes.students import NewStudent, add_students, enrol
from classrooms.exams.running import make_exam
from classrooms.marking.rubrics import ready_made
from classrooms.models import Marking, RaisedHand, Report, StudentLanguage
from classrooms.schemes.applying import apply_scheme, place
from classrooms.schemes.calendar import Calendar
from classrooms.schemes.document import Entry
from classrooms.schemes.library import make_scheme
from classrooms.wall.activity import note_opening, note_run
from oidc.proofs import SESSION_KEY, Held, Proof
from projects.gallery import sharing
from simulator.diagnosis.examples import mistake_in
from tests.privacy.lms import lms_rows
from tests.privacy.roles import (
    ADMIN,
    AUTHOR,
    CLASS,
    FAR,
    FAR_STAFF,
    GUESTS,
    HOST,
    OWNER,
    STAFF,
    TEACHERS,
)
from tests.support import rounds
from tests.support.assignments import hand_in, make_assignment
from tests.support.people import make_class, make_person
from tests.support.programs import HAIRCUT, INTO_THE_HEAD, REFERENCE, STARTER
from tests.support.projects import make_project, show_project
from tests.support.rounds import Person
from tests.support.schools import make_school_class
from versus.models import Round, Tournament

PASSWORD = "seven-quiet-robots"
LIVE_SCORE = 73.31337
HIDDEN_CAPE = "#5ec2e7"
PLAYER = {"player"}

# Each marker, who may ever be sent it, and a page on which one of them does find it.
MARKERS = {
    "Zfamilyname": (OWNER | TEACHERS, "/classes/{room}/students/"),
    "Zclassmatename": ({"classmate"} | TEACHERS, "/classes/{room}/students/"),
    "Zstrangername": ({"stranger", "other_teacher"}, "/api/v1/me"),
    "zteacher@example.org": (TEACHERS | ADMIN, "/administration/"),
    "ZCARD": (TEACHERS, "/classes/{room}/students/{seat}/card/"),
    "Zclientsecret": (set(), None),
    "zlabel@example.org": (OWNER | TEACHERS, "/school-account/"),
    "Zschoolid": (TEACHERS, "/classes/{room}/settings/export/"),
    "Zhandedin": (OWNER | TEACHERS, "/classes/{room}/settings/export/"),
    "Zsavedblocks": (OWNER | TEACHERS, "/api/v1/challenges/own/workspace?{owners_work}"),
    "Zcomment": (OWNER | TEACHERS, "/api/v1/desk"),
    "Zreleased": (OWNER | TEACHERS, "/my/"),
    "Zunreleased": (TEACHERS, "/api/v1/classes/{room}/feedback/{task}/{seat}"),
    "Zphrase": ({"teacher"}, "/classes/{room}/feedback/{task}/"),
    "Zreport": (TEACHERS, "/classes/{room}/reports/all/"),
    "Zgroupname": (TEACHERS, "/classes/{room}/groups/"),
    "Ztesttitle": (TEACHERS, "/classes/{room}/tests/"),
    "Zgradenote": (TEACHERS, "/classes/{room}/gradebook/{task}/{seat}/"),
    "Zunopened": (TEACHERS, "/classes/{room}/assignments/{unopened}/"),
    "Zreference-open": (STAFF, "/studio/challenges/open/export/"),
    "Znote-open": (STAFF, "/api/v1/challenges/open/teacher-note"),
    "Zreference-own": (TEACHERS, "/studio/challenges/own/export/"),
    "Znote-own": (TEACHERS, "/api/v1/challenges/own/teacher-note"),
    "Line 2 leaves out exactly 5": (STAFF, "/plans/5/answers/"),
    "Zownproject": (OWNER | TEACHERS, "/projects/"),
    "Zwaitingentry": (OWNER | TEACHERS, "/classes/{room}/gallery/"),
    "Zshownentry": (CLASS | TEACHERS, "/galleries/{room}/"),
    "Zschemenote": (TEACHERS, "/classes/{room}/scheme/"),
    "Zdraft": (AUTHOR, "/studio/"),
    "zunrevealed": (HOST, "/studio/"),
    "Zliveblocks": (OWNER, "/api/v1/challenges/open/workspace?context=round:{live}&person={me}"),
    "Zliveprogram": (OWNER, None),
    str(LIVE_SCORE): (OWNER, "/api/v1/attempts/{live_attempt}"),
    "Zunshared": (HOST | PLAYER, "/api/v1/rounds/{over}/players/{over_player}/program"),
    "Zopenedworld": (OWNER | STAFF, "/api/v1/challenges/own/worlds/1?context=assignment:{task}"),
    "Zhiddenworld": (STAFF, "/api/v1/attempts/{attempt}"),
    HIDDEN_CAPE: (STAFF, "/api/v1/challenges/own/worlds/2?context=assignment:{task}"),
    "zforall": (STAFF, "/studio/"),
    "Zschemeforall": (STAFF, "/schemes/"),
    "Zlogged": (ADMIN, "/administration/audit-log/"),
    "Zfarname": ({"far_student", *FAR_STAFF}, "/api/v1/me"),
    "zfar_teacher@example.org": (FAR_STAFF, "/administration/"),
    "Zfarinvitation": ({"far_admin"}, "/administration/"),
    "Zfarlogged": ({"far_admin"}, "/administration/audit-log/"),
    "zfarchallenge": (FAR_STAFF, "/studio/"),
    "Zfarscheme": (FAR_STAFF, "/schemes/"),
    "Zfarschool": (ADMIN | FAR, "/administration/schools/"),
    "ZRETURNC": (PLAYER, "/api/v1/rounds/{live}"),
}


def marked(program, marker):
    first, *rest = program["nodes"]
    return {"nodes": [first | {"sourceBlockId": marker}, *rest]}


def blocks(marker="a"):
    wait = {"id": marker, "type": "wait", "fields": {"durationMs": "250"}}
    return {"format": 1, "loose": [], "program": [wait]}


def document(slug):
    return shipped_document(HAIRCUT) | {
        "slug": slug,
        "title": slug,
        "reference": marked(REFERENCE, f"Zreference-{slug}"),
        "teacherNote": {"aim": f"Znote-{slug}"},
        "prediction": {"question": "Cut?", "choices": ["Yes", "No"], "answer": 1, "why": "Short"},
    }


def with_hidden_worlds(document):
    """`prying` fails both of them, so the first may be opened and the second may not."""
    hidden = [
        {"order": {"word": word}, "hidden": True} for word in ("Zopenedworld", "Zhiddenworld")
    ]
    hidden[1]["patch"] = {"customer": {"cape": HIDDEN_CAPE}}
    blocks = [*document["blocks"], "print", "sensors"]
    return document | {"blocks": blocks, "order": {"word": "shown"}, "moreWorlds": hidden}


def prying(program):
    word = {"type": "call", "name": "order", "args": ["word"]}
    return {"nodes": [*program["nodes"], {"type": "print", "values": [word]}]}


PRYING = prying(STARTER)


def build():
    """`people` by role, and `names`: what each {placeholder} in the table stands for."""
    kinds = {"guest": GUESTS, "teacher": STAFF - ADMIN, "admin": ADMIN}
    people = {role: Person(role, kind) for kind, roles in kinds.items() for role in roles}
    people["visitor"] = Person("", "visitor")
    for role in STAFF:
        user = people[role].user
        user.email = f"z{role}@example.org"
        user.set_password(PASSWORD)
        user.save()
        people[role].client.force_login(user)
    SiteSettings.objects.update_or_create(id=1, defaults={"open_sign_up": True})
    names = {"token": issue_link(Purpose.INVITATION).split("/")[-2]}
    names["invitation"] = OneTimeLink.objects.get().id
    names["leaver"] = make_person("teacher", "Leaver").id
    names |= _challenges(people)
    names |= _classes(people)
    _prepared_export(people["teacher"].user, names["room"])
    names |= _projects(people)
    names |= _schemes(people["teacher"].user, names["room"])
    names |= lms_rows(people, names["room"])
    names |= _rounds(people) | _tournaments(people)
    names |= _single_sign_on(people)
    names |= _shared_with_the_school(people) | _second_school(people)
    names |= {role: person.user.id for role, person in people.items()}
    return SimpleNamespace(people=people, names=names)


def _done(answer):
    assert answer.status_code in (200, 202), answer.content
    return answer.json()


def _challenges(people):
    def publish(slug, **fields):
        challenge = Challenge.objects.create(slug=slug, **fields)
        return entries.publish(challenge, with_hidden_worlds(document(slug)), by=challenge.owner)

    teacher = people["teacher"].user
    publish("open")
    publish("own", listing="private", owner=teacher)
    publish("proposed", listing="private", owner=teacher, review="waiting")
    publish("zunrevealed", listing="private", owner=people["host"].user)
    return {"draft": start_draft(teacher, json.dumps(document("draft")), title="Zdraft").id}


def _save(person, slug, context, marker):
    body = {"person": str(person.user.id), "context": context, "blocks": blocks(marker)}
    edit = {"baseRevision": 0, "writer": str(uuid.uuid4()), "sequence": 1}
    _done(person.api("PUT", f"challenges/{slug}/workspace", body | edit))
    _done(person.api("POST", f"challenges/{slug}/workspace/copies", body | {"name": marker}))


def _classes(people):
    teacher = people["teacher"]
    room, next_room = make_class(teacher.user), make_class(teacher.user, name="8B")
    for each in (room, next_room):
        each.teachers.add(people["co_teacher"].user)
    elsewhere = make_class(people["other_teacher"].user, name="9C")
    seats = {}
    for role, classroom, name in [
        ("owner", room, "Ada Zfamilyname"),
        ("classmate", room, "Ben Zclassmatename"),
        ("stranger", elsewhere, "Cy Zstrangername"),
    ]:
        [seats[role]] = add_students(classroom, [NewStudent(name)])
        people[role] = Person(name, user=seats[role].student)
    club = make_class(teacher.user, name="Club")
    club.teachers.add(people["co_teacher"].user)
    enrol(people["classmate"].user, club)
    room.join_requests.create(student=make_person("student", "Dot Waiting"))
    seat, owner = seats["owner"], people["owner"]
    seat.ids = {"id": "Zschoolid"}
    seat.save()
    Card.objects.filter(student=owner.user).update(secret="ZCARD", token="ZCARD-token")

    version = Challenge.objects.get(slug="own").current
    task = make_assignment(room, [version])
    next_year = timezone.now() + timedelta(days=365)
    unopened = make_assignment(room, [version], opens_at=next_year, instructions="Zunopened")
    attempt = hand_in(task, owner.user, marked(PRYING, "Zhandedin"))
    _save(owner, "own", task.context_key, "Zsavedblocks")
    activity = note_opening(seat, task, version)
    note_run(activity.id, attempt.program, attempt.result)
    bumped = mistake_in(loaded(version), INTO_THE_HEAD)
    activity.mistakes.create(
        code=bumped.code, made_at=timezone.now(), example_text=json.dumps(bumped.example)
    )
    task.overrides.create(enrolment=seat, grade=60, note="Zgradenote")
    task.carried.create(enrolment=seat, grade=60, from_class="6A", from_assignment="Cuts")
    task.extensions.create(enrolment=seat, due_at=next_year)
    earlier = timezone.now() - timedelta(days=1)
    pair = task.pairs.create(started_at=earlier, ends_at=earlier)
    pair.members.create(enrolment=seat, joined_at=earlier, is_host=True)
    RaisedHand.objects.create(enrolment=seat, raised_at=timezone.now())
    group = room.groups.create(name="Zgroupname", extra_percent=25)
    group.members.create(enrolment=seat)
    group.terms.create(assignment=task, hints="on")
    exam = make_exam(make_assignment(room, [version], title="Ztesttitle"))
    exam.sittings.create(enrolment=seat, extra_minutes=5).saved_answers.create(
        version=version, program_text="{}"
    )
    return {
        **_feedback(task, seat, attempt, teacher.user),
        "group": group.id,
        "exam": exam.assignment_id,
        "room": room.id,
        "code": room.code,
        "next_room": next_room.id,
        "elsewhere": elsewhere.id,
        "host_room": make_class(people["host"].user, name="10D").id,
        "seat": seat.id,
        "club": club.id,
        "club_member": seats["classmate"].id,
        "far_seat": seats["stranger"].id,
        "task": task.id,
        "unopened": unopened.id,
        "attempt": attempt.id,
        "activity": activity.id,
        "mistake": f"{version.id}/{bumped.code}",
        "copy": WorkspaceCopy.objects.get(kind="named").id,
        "comment": seat.comments.create(author=teacher.user, text="Zcomment").id,
        "owners_work": f"context={task.context_key}&person={{me}}&owner={owner.user.id}",
    }


def _prepared_export(teacher, room):
    later = timezone.now() + timedelta(days=1)
    job = teacher.jobs.create(
        kind="export-class", subject=room, title="7B", total=1, state="done", held_until=later
    )
    job.pieces.create(packed=b64encode(gzip.compress(b"{}")).decode())


def _projects(people):
    owner = people["owner"].user
    seat = owner.enrolments.get()
    shown = show_project(seat, "Zshownentry")
    waiting = sharing.offer(make_project(owner, "Zwaitingentry"), seat)
    sharing.remix(shown, people["classmate"].user)
    project = make_project(owner, "Zownproject")
    return {
        "project": project.id,
        "project_slug": project.challenge.slug,
        "shown_entry": shown.id,
        "shown_slug": shown.challenge.slug,
        "waiting_entry": waiting.id,
        "waiting_slug": waiting.challenge.slug,
    }


def _feedback(task, seat, attempt, teacher):
    now, levels = timezone.now(), {"0": "2", "1": "2", "2": "3"}
    Marking.objects.create(assignment=task, rubric=ready_made(), weight=40)
    review = task.reviews.create(
        enrolment=seat, levels=levels, released_levels=levels, marked_until=now, released_at=now
    )
    review.remarks.create(
        author=teacher, text="Zreleased", attempt=attempt, block=1, is_released=True
    )
    Report.objects.create(enrolment=seat, comment="Zreport")
    StudentLanguage.objects.create(student=seat.student, code="en")
    return {
        "remark": review.remarks.create(author=teacher, text="Zunreleased").id,
        "phrase": teacher.phrases.create(text="Zphrase", used_at=now).id,
    }


def _schemes(teacher, room):
    entries = [Entry(title="Talk", note="Zschemenote")]
    scheme = make_scheme(teacher, "Autumn", entries)
    teacher.schemes.update(sharing="colleagues")
    calendar = Calendar(date(2030, 9, 2), [0], [], "UTC")
    classroom = teacher.taught_classes.get(id=room)
    apply_scheme(classroom, scheme.title, calendar, place(entries, calendar, {}))
    return {"scheme": scheme.id, "scheme_lesson": scheme.entries[0]["key"]}


def _share_with_all(teacher, slug, title):
    challenge = Challenge.objects.create(
        slug=slug, listing="private", owner=teacher, is_shared=True
    )
    entries.publish(challenge, document(slug), by=teacher)
    return teacher.schemes.create(title=title, sharing="site", entries=[]).id


def _shared_with_the_school(people):
    teacher = people["teacher"].user
    people["owner"].user.identities.create(issuer="https://id.example.org", subject="1")
    record(Action.OVERRIDE, by=teacher, about=make_person("student", "Lou"), after="Zlogged")
    return {"scheme_for_all": _share_with_all(teacher, "zforall", "Zschemeforall")}


def _single_sign_on(people):
    """The issuer's address is refused as it is written, so that nobody is ever called."""
    issuer = "https://id.internal"
    provider = default_school().providers.create(
        kind="other",
        name="School ID",
        issuer=issuer,
        client_secret="Zclientsecret",
        domains=["example.org"],
        endpoints={"authorization_endpoint": f"{issuer}/authorize", "posts_secret": False},
        fetched_at=timezone.now(),
    )
    links = [
        people[role].user.identities.create(issuer=f"{issuer}/old", subject=role, label=label).id
        for role, label in (("owner", "zlabel@example.org"), ("host", ""))
    ]
    held = Held(
        Proof("new", "Kit Marlowe", "", "", "kit@example.org"), provider.id, "", False, "mark"
    )
    session = people["visitor"].client.session
    session[SESSION_KEY] = {"held": asdict(held), "until": time.time() + 24 * 3600}
    session.save()
    return {"provider": f"{provider.school_id}/other", "link": links[0], "hosts_link": links[1]}


def _second_school(people):
    school = make_school("Zfarschool")
    for role in sorted(FAR_STAFF):
        people[role] = Person(role, "teacher")
        user = people[role].user
        user.email = f"z{role}@example.org"
        user.set_password(PASSWORD)
        user.save()
        people[role].client.force_login(user)
        add_members(school, [user], as_administrators=role == "far_admin")
    teacher = people["far_teacher"].user
    [seat] = add_students(make_school_class(teacher), [NewStudent("Fay Zfarname")])
    people["far_student"] = Person("", user=seat.student)
    _share_with_all(teacher, "zfarchallenge", "Zfarscheme")
    record(Action.OVERRIDE, by=teacher, about=seat.student, after="Zfarlogged")
    issue_link(Purpose.INVITATION, school=school, note="Zfarinvitation")
    return {"far_school": school.id, "far_invitation": OneTimeLink.objects.get(school=school).id}


def _rounds(people):
    host, owner, player, outsider = (people[r] for r in ("host", "owner", "player", "outsider"))
    rounds.host_round(people["guest"], outsider, challenge="open")
    names = {}
    for name in ("lobby", "live", "over", "shared"):
        challenge = "zunrevealed" if name == "lobby" else "open"
        options = {"challenge": challenge, "mayStudy": name == "shared"}
        path = rounds.host_round(host, owner, player, outsider, **options)
        round_ = rounds.stored(path)
        place = {row.user: row.id for row in round_.players.all()}
        names |= {name: round_.code, f"{name}_player": place[player.user]}
        names[f"{name}_owner"] = place[owner.user]
        _done(host.api("DELETE", f"{path}/players/{place[outsider.user]}"))
        if name == "lobby":
            continue
        rounds.begin(host, path)
        if name == "live":
            round_.players.filter(user=player.user).update(return_code="ZRETURNC")
            _save(owner, "open", round_.context_key, "Zliveblocks")
            names["live_attempt"] = _live_attempt(owner, path)
        else:
            marker = "Zunshared" if name == "over" else "Zshared"
            _done(rounds.submit(player, path, marked(prying(REFERENCE), marker)))
            _done(rounds.submit(owner, path, PRYING))
            rounds.finish(path)
    # No test is then overtaken by the clock.
    later = timezone.now() + timedelta(hours=1)
    Round.objects.filter(code=names["live"]).update(closes_at=later)
    return names


def _live_attempt(owner, path):
    _done(rounds.submit(owner, path, marked(PRYING, "Zliveprogram")))
    rounds.score_all(path)
    attempt = Attempt.objects.get(context=rounds.stored(path).context_key)
    attempt.final_score = attempt.result["score"]["final"] = LIVE_SCORE
    attempt.save()
    return attempt.id


def _tournaments(people):
    host, names = people["host"], {}
    for name in ("cup", "drawn_cup"):
        code = names[name] = _done(host.api("POST", "tournaments", {"format": "swiss"}))["code"]
        for role in ("owner", "player", "outsider"):
            _done(people[role].api("POST", f"tournaments/{code}/join"))
        entrant = {row.user: row.id for row in Tournament.objects.get(code=code).entrants.all()}
        names[f"{name}_player"] = entrant[people["player"].user]
        _done(host.api("DELETE", f"tournaments/{code}/entrants/{entrant[people['outsider'].user]}"))
    _done(host.api("POST", f"tournaments/{code}/stages", {"challenge": "zunrevealed"}))
    return names
