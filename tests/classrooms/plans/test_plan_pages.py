from pathlib import Path

import pytest
from django.conf import settings
from django.test import Client
from django.utils import translation
from django.utils.html import escape, strip_tags

import simulator
from challenges.catalogue.entries import load_shipped
from challenges.catalogue.shipped_files import shipped_document
from challenges.models import Challenge
from classrooms.plans import block_labels as labels
from classrooms.plans.listing import lines_of
from classrooms.plans.material import CONTEXT, lessons
from classrooms.plans.paper_world import paper_world
from tests.support.people import make_person

QUESTIONS = [(lesson, question) for lesson in lessons() for question in lesson.questions]


@pytest.fixture
def teacher(db):
    client = Client()
    client.force_login(make_person("teacher", "Sample Teacher"))
    return client


def drawn(program, world=None):
    lines = lines_of({"python": program}, world or paper_world("cords"), "blocks")
    return [(len(line.inside), strip_tags(line.words)) for line in lines]


def test_a_program_is_drawn_in_the_editor_s_words():
    program = "for n in range(1, 4):\n  if n >= 2:\n    move_by(n * 2, 0, 0)\n  else:\n    grip()"
    assert drawn(program) == [
        (0, "count n from 1 until 4"),
        (1, "if n ≥ 2"),
        (2, "move by x n × 2 y 0 z 0"),
        (1, "else"),
        (2, "grip"),
    ]
    with translation.override("es"):
        assert drawn("print(1)") == [(0, "imprimir 1")]


def test_a_program_that_cannot_be_drawn_is_typed():
    assert drawn("a, b = 1, 2") == [(0, "a, b = 1, 2")]


def test_a_program_s_text_stays_text():
    [line] = lines_of({"python": 'print("<b>")'}, paper_world("cords"), "blocks")
    assert "&lt;b&gt;" in line.words


def test_a_block_has_the_number_of_its_line():
    for lesson, question in QUESTIONS:
        for example in (question, question.solution):
            if example and example.program:
                world = paper_world(question.rig)
                lines = lines_of({"python": example.program}, world, "blocks")
                assert all(line.colour for line in lines), lesson.title
                assert len(lines) == len(example.program.splitlines())


def test_every_core_challenge_s_reference_can_be_drawn():
    for slug in (slug for lesson in lessons() for slug in lesson.core_challenges):
        challenge = simulator.load_challenge(shipped_document(slug))
        [first, *_] = lines_of(dict(challenge.reference), challenge, "blocks")
        assert first.colour or "python" in challenge.starter, slug


def test_every_label_is_one_that_the_editor_has():
    sources = (Path(settings.CONFIG_DIR).parent / "frontend/src").rglob("*.ts")
    editor = "".join(path.read_text() for path in sources if ".test." not in path.name)
    tables = (labels.COUNTING, labels.CALLS, labels.AXES, labels.NAMES, labels.JOINTS)
    words = [label for table in (*tables, labels.WORDED_SIGNS) for label in table.values()]
    words += [label for _, label in labels.STATEMENTS.values()]
    assert [label for label in words if f't("{label}"' not in editor] == []


@pytest.mark.parametrize("language", ["es", "zh-hans"])
def test_what_students_read_is_translated_and_says_how(teacher, language):
    with translation.override(language):
        asks = [question.ask for _, question in QUESTIONS]
        assert [ask for ask in asks if translation.pgettext(CONTEXT, ask) == ask] == []
        mark = translation.gettext("Model-translated, by an AI. It may have mistakes.")
        starter = translation.pgettext(CONTEXT, lessons()[0].starter.ask)
    assert "Model" not in mark
    for page in ("starter", "worksheet", "exit"):
        assert mark in teacher.get(f"/plans/1/{page}/?language={language}").text
    assert escape(starter) in teacher.get(f"/plans/1/starter/?language={language}").text


def test_a_worksheet_holds_no_answer(teacher):
    for lesson in lessons():
        sheet = teacher.get(f"/plans/{lesson.week}/worksheet/").text
        answers = teacher.get(f"/plans/{lesson.week}/answers/").text
        assert 'class="outcome"' not in sheet
        assert sheet.count('class="listing"') == 3
        trace = lesson.worksheet[0]
        assert sheet.count("<td></td>") == (len(trace.rows) - 1) * len(trace.columns)
        for question in lesson.worksheet:
            assert escape(question.why) in answers
            assert escape(question.why) not in sheet


def test_no_answer_is_among_the_static_files():
    why = lessons()[4].worksheet[2].why[:25].encode()
    folders = [settings.BUILT_DIR, Path(settings.CONFIG_DIR) / "static"]
    files = [path for folder in folders for path in folder.rglob("*") if path.is_file()]
    assert files
    assert [path for path in files if why in path.read_bytes()] == []


def test_a_plan_says_when_a_challenge_has_been_retired(teacher):
    load_shipped()
    page = teacher.get("/plans/6/").text
    assert "Soft Landing" in page
    assert "No class has yet tried" in page
    assert "Soft Landing" in teacher.get("/plans/6/answers/").text
    Challenge.objects.filter(slug="soft-landing").update(listing="retired")
    assert "“soft-landing” is not offered on this site" in teacher.get("/plans/6/").text
    assert teacher.get("/plans/13/").status_code == 404
