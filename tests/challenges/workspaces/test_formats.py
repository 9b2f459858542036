import json

import pytest

from challenges.workspaces.blocks import program_text, read_blocks
from common.errors import Rejection


def block(kind, **more):
    return {"type": kind, "fields": {}, **more}


def saved(*program, **more):
    return {"format": 2, "program": list(program), "loose": [], **more}


def test_format_2_is_kept_whole_and_only_its_statements_count():
    condition = block("compare", size=2, inputs={"v0": block("holding")})
    work = saved(
        block("comment"),
        block("if", inputs={"condition": condition}, body=[block("grip", comment="why")]),
        block("elif", body=[block("grip")]),
        block("else", body=[block("release")]),
        face="both",
    )
    blocks = read_blocks(work)
    assert (json.loads(blocks.text), blocks.count) == (work, 5)


def test_python_that_does_not_compile_is_kept_and_counted_in_place_of_the_blocks():
    text = "import math\n\n# plan\nif holding(:\n    grip()\nelse:  # no\n    elsewhere()\n"
    work = saved(block("grip"), face="python", python=text)
    blocks = read_blocks(work)
    assert (json.loads(blocks.text), blocks.count) == (work, 3)
    assert json.loads(program_text({"python": text, "other": 1})) == {"python": text}


@pytest.mark.parametrize(
    "work",
    [
        saved(format=3),
        saved(face="words"),
        saved(face=[]),
        saved(python=None),
        saved(block("wait", inputs=[])),
        saved(block("wait", inputs={"durationMs": 5})),
        saved(block("list", size=10**9)),
        saved(block("grip", comment=1)),
    ],
)
def test_what_no_editor_could_open_is_refused(work):
    with pytest.raises(Rejection, match="not blocks"):
        read_blocks(work)


def test_values_inside_values_have_a_depth_limit():
    value = block("pi")
    for _ in range(101):
        value = block("not", inputs={"value": value})
    with pytest.raises(Rejection, match="deep"):
        read_blocks(saved(value))
