import pytest

from simulator.errors import BadProgram
from simulator.language.faces import faces_of
from simulator.language.reading import read_program
from tests.simulator.language.support import room

BODY = [{"type": "grip"}]
STRAY = {
    "nodes": [
        {"type": "elif", "condition": True, "body": BODY},
        {"type": "else", "body": BODY},
    ]
}


def test_a_branch_with_no_if_is_told_where_it_belongs():
    with pytest.raises(BadProgram) as refusal:
        read_program(STRAY, *room().vocabulary)
    found = [(problem["code"], problem["sourceBlockId"]) for problem in refusal.value.problems]
    assert found == [("misplaced", "b1"), ("misplaced", "b3")]


def test_its_blocks_are_not_lost_in_python():
    python = faces_of(STRAY, room().vocabulary)["python"]
    assert python == "elif True:\n    grip()\nelse:\n    grip()\n"
