import csv
import io
import re
import zipfile

import pytest

from accounts.models import User
from tests.support.people import make_class
from tests.support.programs import REFERENCE, STARTER
from tests.support.rounds import Person, begin, finish, host_round, submit
from tests.support.tournaments import Cup

pytestmark = pytest.mark.usefixtures("haircut")


def rows_of(client, address):
    return list(csv.reader(io.StringIO(client.get(address).content.decode("utf-8-sig"))))


def workbook_text(client, address):
    with zipfile.ZipFile(io.BytesIO(client.get(address).content)) as workbook:
        return "".join(workbook.read(name).decode() for name in workbook.namelist())


def test_a_rounds_files_are_rounded_and_name_students_to_their_teacher_alone():
    host, guest = Person("Host", "teacher"), Person("Aaron")
    classroom = make_class(host.user, ["Amy Zimmer", "Zoe Álvarez"])
    path = host_round(host, guest, classId=classroom.id, pullInClass=True)
    begin(host, path)
    submit(Person("", user=User.objects.get(name="Amy Zimmer")), path, STARTER)
    finish(path)
    _headings, first, *_others = rows_of(host.client, f"/{path}/results.csv")
    assert first[1:3] + first[-2:] == ["Amy Z.", "Finished", "Amy", "Zimmer"]
    assert [len(number.partition(".")[2]) for number in first[3:7]] == [1] * 4
    numbers = re.findall("<v>(.+?)</v>", workbook_text(host.client, f"/{path}/results.xlsx"))
    assert pytest.approx(float(first[3])) in list(map(float, numbers))
    by_name = rows_of(host.client, f"/{path}/results.csv?order=family")
    assert [row[1] for row in by_name[1:]] == ["Zoe Á.", "Amy Z.", "Aaron"]
    assert "Zimmer" not in workbook_text(guest.client, f"/{path}/results.xlsx?order=family")


def test_a_tournament_gives_its_table_and_the_games_that_were_played():
    cup = Cup("swiss", ["=Ada", "Ben", "Cy"], stages=2)
    (winner, loser), (rester,) = cup.draw()
    assert len(rows_of(cup.host, f"/{cup.path}/games.csv")) == 1
    cup.play(**{winner: REFERENCE})
    cup.draw()
    winner, loser, rester = (name.replace("=", "'=") for name in (winner, loser, rester))
    assert rows_of(cup.host, f"/{cup.path}/games.csv")[1:] == [
        ["1", winner, "100.0", loser, "", winner, "Only one sent a program"],
        ["1", rester, "", "", "", rester, "A bye: no opponent"],
    ]
    assert rows_of(cup.host, f"/{cup.path}/table.csv")[1:] == [
        ["1", rester, "2", "2", "2", "0.0", "Opponents’ points", ""],
        ["2", winner, "2", "0", "0", "100.0", "", ""],
        ["3", loser, "0", "2", "0", "0.0", "", ""],
    ]
    assert "Ben" in workbook_text(cup.players["Cy"], f"/{cup.path}/table.xlsx")
    assert cup.host.get(f"/{cup.path}/games.pdf").status_code == 404


def test_a_title_settled_by_lot_says_so():
    cup = Cup("league", "AB", stages=1)
    cup.play(A=REFERENCE, B=REFERENCE)
    assert rows_of(cup.host, f"/{cup.path}/table.csv")[1][-2:] == ["Lot", "Champion"]
    games = rows_of(cup.host, f"/{cup.path}/games.csv")
    assert sorted(games[1:]) == [["1", "A", "100.0"], ["1", "B", "100.0"]]
