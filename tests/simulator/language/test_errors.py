"""Each mistake is named, with its line, in words that say what to do."""

import pytest

from simulator import check_program, replay
from simulator.language.vocabulary import GROUPS
from tests.simulator.language.support import arm, room, run


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("grip()\nif holding()\n    grip()", 2, "needs a colon"),
        ("if holding():\ngrip()", 2, "moved in by four spaces"),
        ("grip()\n  grip()", 2, "moved in too far"),
        ("move_to(1, 2", 1, "bracket ( on this line is never closed"),
        ("print(“hi”)", 1, "character “"),
        ("x = 1\nif x = 2:\n    pass", 2, "two (==) compare"),
        ("if 1:\n    pass\nelse if 2:\n    pass", 3, '"elif"'),
        ("whiel True:\n    pass", 1, 'Did you mean "while"?'),
        ("height = 2\nmove_to(1, 1, hieght)", 2, 'Did you mean "height"?'),
        ("x = true", 1, 'Did you mean "True"?'),
        ("grip()\nmoveto(1, 1, 1)", 2, 'Did you mean "move_to"?'),
        ("grip", 1, "Put brackets after it"),
        ("move_to(1, 1)", 1, "it needs 3, and has 2"),
        ("move_to(1, 1, 1,5)", 1, "it takes 3, and has 4"),
        ("x = 1,5", 1, "Write a decimal with a point"),
        ("x = 2 ^ 3", 1, "write **"),
        ("x = grip()", 1, "gives no value"),
        ("print(sqrt(2))", 1, '"from math import sqrt"'),
        ("import os", 1, "Only math can be imported"),
        ("print(tension(A))", 1, 'Put quotes round this name: "A"'),
        ("print(tension('E'))", 1, "It takes: A, B, C, D"),
        ("print(order('rows'))", 1, 'nothing called "rows"'),
        ("def f():\n    y = 1\nprint(y)", 3, "belongs to the function f"),
        ("def f(x):\n    pass\nf()", 3, "it needs 1, and has 0"),
        ("def f():\n    def g():\n        pass", 2, "inside another block"),
        ("x = 1\ndef f():\n    print(x)\n    global x", 4, 'Put "global x" first'),
        ("len = 2\nprint(len([]))", 1, "Give this one another name"),
        ("print(max(1, 2))\ndef max(a, b):\n    pass", 2, "Give this one another name"),
        ("break", 1, "only works in a loop"),
        ("return 1", 1, "only works inside a function"),
        ("print(f'{1.5:.1f}')", 1, "use round"),
        ('print(f"{order("a")}")', 1, "curly brackets"),
        ("x = {}", 1, "Rigroom does not have it: {}"),
        ("x = ().__class__", 1, "Rigroom does not have it"),
        ("eval('1')", 1, 'no function called "eval"'),
        ("x = 1\nmove_to(99, x, x)", 2, "The value for x is out of range"),
        ("move_to('1', 1, 1)", 1, "needs a number"),
        ("for _ in range(2.0):\n    grip()", 1, "whole number"),
        ("x = 1e999", 1, "too large"),
        ("x = '\\0'", 1, "cannot be kept"),
    ],
)
def test_a_mistake_is_found_before_the_run(text, line, words):
    result = run(text)
    assert result["outcome"] == "invalid"
    assert result["errors"] == check_program(room(), {"python": text})
    assert words in result["errors"][0]["message"]
    assert result["errors"][0]["line"] == line


@pytest.mark.parametrize(
    ("text", "reason", "line", "words"),
    [
        ("if 0:\n    x = 1\nprint(x)", "unset-variable", 3, '"x" is used here before'),
        ("n = 1\ndef f():\n    n += 1\nf()", "unset-variable", 3, '"global n"'),
        ("print('cut ' + 3)", "wrong-type", 1, "the text 'cut ' and the number 3. To join"),
        ("for i in range(4 / 2):\n    pass", "wrong-type", 1, "the decimal number 2.0"),
        ("z = '2'\nmove_to(1, 1, z)", "wrong-type", 2, "move_to(1, 1, '2') cannot be done"),
        ("n = 0\nprint(5 % n)", "division-by-zero", 2, "5 % 0 divides by zero"),
        ("print([4, 5][2])", "index-out-of-range", 1, "no item 2 in the list [4, 5]"),
        ("z = 7\nmove_to(1, 1, z)", "out-of-range", 2, "move_to(1, 1, 7) cannot be done"),
        ("while True:\n    move_by(-0.3, 0, 0)", "out-of-range", 2, "can only go from 0.1"),
        ("print((-8) ** 0.5)", "out-of-range", 1, "has no answer"),
        ("while True:\n    wait(0)", "too-many-commands", 2, "2000 commands"),
        ("def f():\n    f()\nf()", "too-deep", 2, "50 deep"),
        ("for i in range(201):\n    print(i)", "too-large", 2, "200 lines"),
    ],
)
def test_a_fault_ends_the_run_at_its_line_with_the_actual_values(text, reason, line, words):
    assert check_program(room(), {"python": text}) == []
    result = run(text)
    assert (result["outcome"], result["score"]) == ("refused", None)
    assert (result["refusal"]["reason"], result["refusal"]["line"]) == (reason, line)
    assert words in result["refusal"]["message"]


def test_a_fault_in_blocks_names_the_block():
    half = {"type": "arithmetic", "op": "/", "left": 1, "right": 0}
    nodes = [{"type": "grip"}, {"type": "wait", "durationMs": half, "sourceBlockId": "w"}]
    result = replay(room(), {"nodes": nodes}).to_json()
    assert result["refusal"]["sourceBlockId"] == "w"
    assert result["metrics"]["executedCommandCount"] == 1


NEEDS = {
    "variables": ["x = 1", "x, y = 1, 2"],
    "maths": ["wait(1 + 1)", "wait(abs(1))", "import math\ngrip()", "wait(2 * 2)"],
    "if": ["if True:\n    grip()", "wait(1 if True else 2)"],
    "while": ["while False:\n    grip()"],
    "for": ["for i in range(2):\n    wait(i)"],
    "functions": ["def f(x):\n    return x\nwait(f(1))"],
    "lists": ["wait([1][0])", "wait(len('a'))"],
    "print": ["print('a' + str(1))", "print(f'{1}')"],
    "sensors": ["wait(gripper_z())"],
}


@pytest.mark.parametrize(("group", "text"), [(g, t) for g, texts in NEEDS.items() for t in texts])
def test_each_group_is_all_that_its_programs_need_and_is_named_when_closed(group, text):
    assert run(text, room(group))["outcome"] == "completed"
    errors = run(text, room(*(other for other in GROUPS if other != group)))["errors"]
    assert errors[0]["code"] == "block-not-allowed"
    assert GROUPS[group] in errors[0]["message"]


def test_a_named_counter_is_shown_the_repeat_that_is_open():
    [error] = run("for i in range(3):\n    grip()", room("if"))["errors"]
    mended = error["message"].partition("name: ")[2]
    assert run(f"{mended}\n    wait(1)", room("if"))["conceptsUsed"] == ["repeat"]


def test_a_repeat_counts_freely_only_where_for_is_open():
    assert run("for _ in range(21):\n    grip()", room("if"))["errors"][0]["code"] == "out-of-range"
    computed = "n = 2\nfor _ in range(n):\n    grip()"
    assert run(computed, room("variables"))["errors"][0]["code"] == "block-not-allowed"
    assert run("for _ in range(21):\n    grip()", room("for"))["conceptsUsed"] == ["repeat"]


def test_python_without_the_new_groups_gives_what_its_blocks_give():
    text = '# swing\nfor _ in range(3):\n    turn_joint("baseYaw", -10.0)\n'
    turn = {"type": "turn-joint", "jointId": "baseYaw", "byDeg": -10}
    [blocks] = replay(arm(), {"nodes": [{"type": "repeat", "count": 3, "body": [turn]}]}).errors
    assert run(text, arm())["errors"] == [blocks | {"line": 3}]
