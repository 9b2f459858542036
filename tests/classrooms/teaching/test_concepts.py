import json
import re
from datetime import timedelta

import pytest
from django.utils import timezone

import simulator
from accounts.personal_data import export_person
from challenges.catalogue.documents import loaded
from challenges.catalogue.entries import publish
from challenges.models import Challenge
from classrooms.concepts import noting
from classrooms.concepts.names import NAMES
from classrooms.models import Activity, Exam, Marking, Mistake
from classrooms.wall.activity import note_opening, note_run
from simulator.diagnosis.advice import ADVICE
from tests.support.assignments import hand_in, make_assignment
from tests.support.teaching import EXACTLY, WALK, WHOLE_TURNS, flag_lesson

SIGNED = """# by Ada Lovelace
def ada_walks(lovelace):
    turn_crank(lovelace)  # Ada
adas_gap = flag_distance()
signature = "Ada L"
ada_walks(5)
while adas_gap > 0:
    turn_crank(30)
"""


@pytest.fixture
def flag(lesson, request):
    document = flag_lesson() | getattr(request, "param", {})
    version = publish(Challenge.objects.create(slug="flag-lesson"), document)
    lesson.flag = make_assignment(lesson.classroom, [version], "Flags")
    lesson.version, lesson.page = version, f"/classes/{lesson.classroom.id}/concepts/"
    return lesson


def run(flag, name, python):
    program = {"python": python} if isinstance(python, str) else python
    activity = note_opening(flag.enrolments[name], flag.flag, flag.version)
    note_run(
        activity.id, program, simulator.replay(loaded(flag.version).shown(), program).summary()
    )
    noting.diagnose_waiting()


def commonest(flag):
    return [(each.code, each.students) for each in flag.client.get(flag.page).context["mistakes"]]


def post(flag, user, route, **body):
    body["context"] = flag.flag.context_key
    address = f"/api/v1/challenges/flag-lesson/{route}"
    return flag.client_of(user).post(address, body, "application/json")


def test_every_code_has_a_name():
    assert set(NAMES) == set(ADVICE)


def test_mistakes_count_students_from_runs_and_submissions(flag):
    for spaces in range(4):
        run(flag, "Ada", EXACTLY + " " * spaces)
    run(flag, "Bo", WHOLE_TURNS)
    run(flag, "Bo", WALK)
    hand_in(flag.flag, flag.cy, {"python": WHOLE_TURNS})
    noting.diagnose_waiting()
    assert commonest(flag) == [("slip-1", 2), ("slip-2", 1)]
    assert "Zwhole turns jump the mat." in flag.client.get(flag.page).text
    assert Mistake.objects.count() == 3


def test_the_starter_is_nobodys_mistake(flag):
    run(flag, "Ada", "turn_crank(90)  # as it came")
    assert commonest(flag) == []
    run(flag, "Ada", "turn_crank(120)")
    assert len(commonest(flag)) == 1


def test_unfinished_work_ranks_below_a_shared_mistake(flag):
    for name in ("Ada", "Bo", "Cy"):
        run(flag, name, "wait(10)")
    Mistake.objects.update(code="too-little")
    for name in ("Ada", "Bo"):
        run(flag, name, EXACTLY)
    assert commonest(flag) == [("slip-2", 2), ("too-little", 3)]


@pytest.mark.parametrize("flag", [{"slips": []}], indirect=True)
@pytest.mark.parametrize("face", ["python", "blocks"])
def test_an_example_has_nothing_of_its_author(flag, face):
    program = {"python": SIGNED}
    if face == "blocks":
        nodes = simulator.faces_of(program, loaded(flag.version).vocabulary)["nodes"]
        program = json.loads(json.dumps({"nodes": nodes}).replace('Id": "', 'Id": "ada-'))
    run(flag, "Ada", program)
    mistake = Mistake.objects.get()
    page = flag.client.get(f"{flag.page}mistakes/{flag.version.id}/{mistake.code}/")
    shown = page.text[page.text.index("<article") :]
    for text in (shown.lower(), mistake.example_text.lower()):
        assert "ada" not in text
        assert "lovelace" not in text
    picture = re.search(r'class="goal-picture" src="([^"]+)"', shown)[1]
    assert flag.client.get(picture)["Content-Type"].startswith("image/svg")
    assert mistake.code == "stale-reading"
    assert "&quot;value2&quot; keeps what the sensor said" in shown
    assert [bool(line.colour) for line, is_blamed in page.context["lines"] if is_blamed] == [
        face == "blocks"
    ]


def test_a_held_test_gives_no_example(flag):
    run(flag, "Ada", EXACTLY)
    Exam.objects.create(assignment=flag.flag, minutes=20)
    Marking.objects.create(assignment=flag.flag, is_held=True)
    assert commonest(flag) == []
    assert flag.client.get(f"{flag.page}mistakes/{flag.version.id}/slip-2/").status_code == 404
    assert [row["code"] for row in export_person(flag.ada)["mistakes"]] == [None]
    Marking.objects.update(is_held=False)
    assert [row["code"] for row in export_person(flag.ada)["mistakes"]] == ["slip-2"]
    assert commonest(flag) == [("slip-2", 1)]


def test_what_is_kept_is_bounded(flag, monkeypatch):
    monkeypatch.setattr(noting, "KINDS_KEPT", 2)
    monkeypatch.setattr(noting, "MAX_EXAMPLE_LETTERS", 600)
    for python in ("turn_crank(120)", WHOLE_TURNS, SIGNED):
        run(flag, "Ada", python)
    kept = {row.code: bool(row.example_text) for row in Mistake.objects.all()}
    assert kept == {"slip-1": True, "slip-2": False}
    Mistake.objects.filter(code="slip-1").update(made_at=timezone.now() - timedelta(days=61))
    noting.forget_old_mistakes()
    assert Mistake.objects.get().code == "slip-2"


def test_a_cell_opens_its_evidence_with_the_hints_used(flag):
    for _ in range(2):
        assert post(flag, flag.ada, "opened-hints", count=1).status_code == 204
        assert post(flag, flag.ada, "hint", program={"python": EXACTLY}).status_code == 200
    failed, solved, again = (
        hand_in(flag.flag, flag.ada, {"python": text}) for text in (EXACTLY, WALK, WALK)
    )
    rows = flag.client.get(flag.page).context["grid"].rows
    cells = [(cell.level, cell.hints) for _, row in rows for cell in row if cell.concept == "while"]
    assert cells == [("growing", 2), ("new", 0), ("new", 0)]
    page = flag.client.get(f"{flag.page}{flag.enrolments['Ada'].id}/while/")
    (piece,) = page.context["pieces"]
    counted = [(one.id, counts) for one, counts in piece.tries]
    assert counted == [(failed.id, True), (solved.id, True), (again.id, False)]
    assert "Hint 1" in page.text
    assert "Advice: Zexactly never comes." in page.text
    assert flag.client.get(f"{flag.page}{flag.enrolments['Ada'].id}/magic/").status_code == 404


def test_only_hints_that_a_student_could_open_are_noted(flag):
    assert post(flag, flag.ada, "opened-hints", count=2).status_code == 404
    assert post(flag, flag.ada, "opened-hints", count=0).status_code == 422
    assert post(flag, flag.teacher, "opened-hints", count=1).status_code == 204
    flag.classroom.assignments.update(hides_hints=True)
    assert post(flag, flag.ada, "opened-hints", count=1).status_code == 403
    assert not Activity.objects.exists()
