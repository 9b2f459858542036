import pytest

from simulator import BadChallenge, check_program, load_challenge, replay
from tests.simulator.support import assert_storable, challenge, document, program, repeat, wait


def nested(depth, wrap, inner):
    for _ in range(depth):
        inner = wrap(inner)
    return inner


def in_repeats(depth, count=1):
    return program(nested(depth, lambda node: repeat(count, node), wait(1)))


def test_ten_nested_repeats_are_allowed():
    assert check_program(challenge(), in_repeats(10)) == []


@pytest.mark.parametrize("depth", [11, 20_000])
def test_the_eleventh_nested_repeat_is_named(depth):
    [error] = check_program(challenge(), in_repeats(depth))
    assert (error["code"], error["sourceBlockId"]) == ("too-deep", "b11")


def test_commands_are_counted_without_unrolling():
    [error] = check_program(challenge(), in_repeats(10, count=20))
    assert str(20**10) in error["message"]


@pytest.mark.parametrize(
    ("place", "code"),
    [
        (lambda deep: program(wait(1, note=deep)), "not-a-program"),
        (lambda deep: program(wait(1)) | {"note": deep}, "not-a-program"),
        (lambda deep: program(deep), "not-a-block"),
        (lambda deep: program(wait(deep)), "not-a-number"),
        (lambda deep: program({"type": deep}), "unknown-block"),
    ],
)
def test_deeply_nested_json_gives_an_ordinary_invalid_result(place, code):
    result = replay(challenge(), place(nested(20_000, lambda x: [x], 0))).to_json()
    assert result["errors"][0]["code"] == code
    assert_storable(result)


def test_a_challenge_with_a_deeply_nested_starter_does_not_load():
    with pytest.raises(BadChallenge, match=r"starter.*depth of nesting"):
        load_challenge(document() | {"starter": in_repeats(20_000)})
