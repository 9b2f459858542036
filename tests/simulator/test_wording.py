import copy

import pytest

from simulator import check_program, record, translate
from tests.simulator.support import challenge, move, program

SPANISH = {
    "{what} is out of range. Pick a number from {low} to {high}.": "{what}: de {low} a {high}.",
    "The angle for {joint}": "El ángulo de {joint}",
    "run completed · score {score}": "fin · {score}",
}
ERRORS = check_program(challenge(), program(move("elbow", 99)))


def spanish(template):
    return SPANISH.get(template, template)


def test_nested_sentences_are_translated_and_the_original_is_untouched():
    before = copy.deepcopy(ERRORS)
    [error] = translate({"errors": ERRORS}, spanish)["errors"]
    assert error["message"] == "El ángulo de Elbow: de -135° a 10°."
    assert error["code"] == "out-of-range"
    assert before == ERRORS


def test_log_lines_are_translated_and_numbers_are_kept():
    recording = record(challenge(), program(move("shoulder", 70), move("baseYaw", 45)))
    [line] = translate(recording.closing_lines, spanish)
    assert line["text"] == f"fin · {recording.result['score']['final']:.1f}"
    assert translate(recording.result, spanish) == recording.result


@pytest.mark.parametrize("slip", ["{missing}", "{", "{0}", "{what.nothing}"])
def test_a_broken_translation_falls_back_to_english(slip):
    [error] = translate(ERRORS, lambda template: slip if "range" in template else template)
    assert error["message"] == ERRORS[0]["message"]


def test_braces_from_a_user_stay_text():
    errors = check_program(challenge(), program(move("{joints}", 0)))
    assert 'called "{joints}"' in translate(errors, spanish)[0]["message"]
