"""The log as a student reads it, beside the lines that scripts know."""

import re

import pytest

from challenges.catalogue.shipped_files import shipped_document, shipped_slugs
from simulator import Playback, load_challenge, parse_control, record, translate
from tests.simulator.support import challenge, move, program

JARGON = re.compile(r"[→·]|[a-z][A-Z]|[a-z]-[a-z]+-|recoverable|\d\.\d{4}")


def plain(lines):
    return [line["plain"]["message"] for line in lines]


def with_comma(template):
    return "{whole},{fraction}" if template == "{whole}.{fraction}" else template


@pytest.mark.parametrize("slug", shipped_slugs())
def test_every_line_of_a_shipped_solution_is_a_plain_sentence(slug):
    document = shipped_document(slug)
    recording = record(load_challenge(document), document["reference"])
    sentences = plain(recording.lines + recording.closing_lines)
    assert sentences[-1] == "The run finished with 100.0% of the job done. Score: 100.0."
    assert [sentence for sentence in sentences if JARGON.search(sentence)] == []


def test_every_control_is_logged_both_ways():
    arm, blocks = challenge(), program(move("baseYaw", 45))
    playback = Playback(arm.slug, arm.initial_pose, arm.idle_completion, lambda: 0)
    lines = []
    for kind in ("run", "pause", "resume", "stop", "reset"):
        control = parse_control({"type": kind} | ({"program": blocks} if kind == "run" else {}))
        for message in playback.handle(control, record(arm, blocks)):
            lines += message.get("lines", [])
    assert list(zip([line["text"] for line in lines], plain(lines), strict=True)) == [
        (f"run started · challenge {arm.slug}", "The run started."),
        ("run paused", "The run is paused."),
        ("run resumed", "The run carries on."),
        ("run stopped · no score", "You stopped the run, so it has no score."),
        ("world reset", "Everything is back where it started."),
    ]


def test_a_refusal_names_its_block_and_its_cause():
    document = shipped_document("look-before-you-swing")
    recording = record(load_challenge(document), document["starter"])
    why, advice = plain(recording.closing_lines)
    assert (
        re.fullmatch(r"Block \d was refused\. (.+)", why)[1]
        == (recording.result["refusal"]["message"])
    )
    assert advice.startswith("The robot is safe.")


def test_a_run_that_achieves_nothing_is_not_told_a_score():
    recording = record(challenge(), program({"type": "wait", "durationMs": 250}))
    assert plain(recording.lines + recording.closing_lines) == [
        "The robot waited 250 ms.",
        "The run finished, but none of the job is done yet.",
    ]
    assert recording.closing_lines[0]["text"].startswith("run completed · score ")


def test_numbers_take_the_readers_decimal_mark_but_not_in_the_data():
    [line] = translate(record(challenge(), program(move("baseYaw", -40.5))).lines, with_comma)
    assert line["plain"]["message"] == "Base Yaw turned to -40,5°."
    assert line["values"] == {"joint": "baseYaw", "angle": "-40.5"}
