"""What each arm challenge's brief, hints and teacher's note claim is true."""

import json
from functools import cache
from itertools import groupby

import pytest

import simulator
from challenges.catalogue.shipped_files import shipped_document
from tests.course.shipped import one_world_slugs
from tools.course.arm._blocks import (
    ELBOW,
    ROLL,
    SHOULDER,
    WRIST,
    YAW,
    cutter,
    move_to,
    repeat,
    set_to,
)
from tools.course.arm.double_dragon import NEXT_CREST, NOTCH

document = cache(shipped_document)
SLUGS = one_world_slugs("arm")
LESSONS = [slug for slug in SLUGS if slug != "neat-short-haircut"]
LOOPS = ["shark-fin", "dragon-crest", "double-dragon", "tiara"]


@cache
def challenge(slug):
    return simulator.load_challenge(document(slug))


def starter(slug):
    return document(slug)["starter"]["nodes"]


def reference(slug):
    return document(slug)["reference"]["nodes"]


def play(slug, nodes):
    return simulator.replay(challenge(slug), {"nodes": nodes}).to_json()


def faults(slug, nodes):
    """The reason for a refusal or an invalid program, or else the feedback's codes."""
    run = simulator.replay(challenge(slug), {"nodes": nodes})
    result = run.to_json()
    if result["outcome"] == "refused":
        return {result["refusal"]["reason"]}
    if result["outcome"] == "invalid":
        return {"invalid"}
    return {remark["code"] for remark in run.feedback()}


def written_out(nodes):
    return [
        command
        for node in nodes
        for command in (written_out(node["body"]) * node["count"] if "body" in node else [node])
    ]


def test_the_course_starts_with_one_block_and_keeps_each_unit_together():
    ordered = sorted(map(document, SLUGS), key=lambda lesson: lesson["position"])
    assert ordered[0]["slug"] == "first-snip"
    assert len(reference("first-snip")) == 1
    assert len({lesson["position"] for lesson in ordered}) == len(ordered) > 16
    units = [unit for unit, _ in groupby(lesson["unit"] for lesson in ordered)]
    assert len(units) == len(set(units))
    assert units[-1] == "Showpieces"


@pytest.mark.parametrize("slug", LESSONS)
def test_a_lesson_is_whole_and_modest(slug):
    lesson = document(slug)
    assert all(lesson["teacherNote"][part] for part in ("aim", "mistakes", "question"))
    assert len(lesson["hints"]) >= 2
    assert lesson["world"]["hair"]["compare"] == "cut"
    assert len(lesson["world"]["hair"]["initial"]) < 2300
    assert play(slug, starter(slug))["stars"] < 3


@pytest.mark.parametrize("slug", LESSONS)
def test_a_reference_uses_round_angles(slug):
    commands = written_out(reference(slug))
    assert all(node.get("angleDeg", node.get("byDeg", 0)) % 5 == 0 for node in commands)


@pytest.mark.parametrize("slug", LOOPS)
def test_a_loop_written_out_cuts_the_same_and_scores_clearly_less(slug):
    result = play(slug, written_out(reference(slug)))
    assert result["completion"] == 100
    assert result["score"]["final"] < 91
    assert result["stars"] == 2


def test_two_loops_in_a_row_lose_to_one_inside_another():
    result = play("double-dragon", reference("double-dragon")[0]["body"] * 2)
    assert result["completion"] == 100
    assert result["score"]["final"] < 96


@pytest.mark.parametrize(
    ("slug", "fault"),
    [
        ("first-snip", "missed"),
        ("unicorn-horn", "nothing-cut"),
        ("two-horns", "missed"),
        ("tall-tower", "missed"),
        ("two-rows", "missed"),
        ("no-dawdling", "missed"),
        ("hedgehog", "missed"),
        ("top-knot", "nothing-cut"),
        ("side-bun", "overcut"),
        ("look-before-you-swing", "head-clearance"),
        ("up-and-over", "head-clearance"),
        ("wizards-beard", "self-collision"),
        ("spare-the-bun", "overcut"),
        ("just-the-tips", "overcut"),
        ("skip-the-middle", "overcut"),
        ("find-the-pompom", "nothing-cut"),
    ],
)
def test_a_starter_goes_wrong_as_its_brief_says(slug, fault):
    assert fault in faults(slug, starter(slug))


@pytest.mark.parametrize(
    ("slug", "last"), [("no-dawdling", set_to(YAW, 25)), ("hedgehog", set_to(ROLL, 60))]
)
def test_finishing_a_slow_starter_cuts_perfectly_but_misses_the_third_star(slug, last):
    result = play(slug, [*starter(slug), last])
    assert (result["completion"], result["stars"]) == (100, 2)
    assert result["score"]["time"] < 75


@pytest.mark.parametrize(
    ("slug", "height", "within"),
    [
        ("the-fringe", 1.65, 0.005),
        ("just-the-tips", 2.85, 0.03),
        ("find-the-pompom", 2.1 + 0.4, 0.005),
    ],
)
def test_the_tip_is_as_high_as_the_student_is_told(slug, height, within):
    measuring = document(slug) | {"blocks": [*document(slug)["blocks"], "sensors", "print"]}
    look = {"type": "print", "values": [{"type": "call", "name": "tool_y", "args": []}]}
    program = {"nodes": [reference(slug)[0], look]}
    [printed] = simulator.replay(simulator.load_challenge(measuring), program).summary()["printed"]
    assert float(printed) == pytest.approx(height, abs=within)


@pytest.mark.parametrize(
    ("slug", "nodes", "fault"),
    [
        ("first-snip", [set_to(YAW, 0)], "missed"),
        ("two-horns", [set_to(YAW, 25), set_to(YAW, 0)], "missed"),
        ("sunrise", [set_to(YAW, 60), set_to(YAW, -60)], "head-clearance"),
        ("side-bun", reference("side-bun")[::-1], "overcut"),
        ("just-the-tips", [set_to(ELBOW, -45), set_to(YAW, 30)], "missed"),
        ("shark-fin", [repeat(5, *starter("shark-fin"))], "overcut"),
        ("dragon-crest", [repeat(4, *starter("dragon-crest"))], "invalid"),
        ("double-dragon", [repeat(2, repeat(4, *NOTCH), *NEXT_CREST)], "invalid"),
        ("tiara", [repeat(3, *starter("tiara"))], "overcut"),
        ("the-fringe", [set_to(ELBOW, -90), set_to(YAW, 20)], "head-clearance"),
        ("the-professor", [*starter("the-professor"), set_to(SHOULDER, 70)], "head-clearance"),
        ("mohawk", [node for node in reference("mohawk") if "on" not in node], "overcut"),
    ],
)
def test_a_common_mistake_goes_wrong_as_the_note_says(slug, nodes, fault):
    assert fault in faults(slug, nodes)


@pytest.mark.parametrize(
    ("slug", "nodes"),
    [
        ("first-snip", [set_to(YAW, 15)]),
        ("first-snip", [set_to(YAW, 45)]),
        ("unicorn-horn", [set_to(SHOULDER, 50)]),
        ("two-horns", [set_to(YAW, -30), set_to(YAW, 30)]),
        ("top-knot", [set_to(WRIST, -100), set_to(YAW, 10)]),
        ("sunrise", [set_to(ROLL, 75)]),
        ("side-bun", [set_to(ROLL, 40), set_to(ELBOW, -65)]),
        ("wizards-beard", [*starter("wizards-beard")[::-1], set_to(YAW, 30)]),
        ("spare-the-bun", [set_to(YAW, 0)]),
        ("no-dawdling", [set_to(YAW, 30)]),
        ("tiara", [repeat(3, cutter(on=False), *starter("tiara"))]),
        (
            "skip-the-middle",
            [
                set_to(ROLL, -30),
                cutter(on=False),
                set_to(ROLL, 30),
                cutter(on=True),
                set_to(ROLL, 75),
            ],
        ),
        ("find-the-pompom", [move_to(1.8, 2.45, 0)]),
        ("the-fringe", [set_to(ELBOW, -111), set_to(YAW, 35)]),
        ("the-fringe", [set_to(ELBOW, -109), set_to(YAW, 20)]),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_near_answer_earns_three_stars(slug, nodes):
    result = play(slug, nodes)
    assert result["stars"] == 3, json.dumps(result["score"] or result["refusal"])
