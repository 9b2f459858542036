"""Every code is taken as an East Asian keyboard types it."""

import pytest
from django.test import Client

from common.codes import tidy_code
from tests.privacy.asking import undone
from tests.privacy.table import ROUTES
from tests.support.classes import name_in
from versus.models import Player

CODES = ("code", "lobby", "live", "over", "cup", "drawn_cup")
WITH_A_CODE = [e for e in ROUTES if e.who and any(f"/{{{name}}}" in e.path for name in CODES)]


def full_width(code):
    wide = "".join(chr(ord(letter) + 0xFEE0) for letter in code.lower())
    return f"{wide[:3]}\uff0d{wide[3:]}"


@pytest.mark.parametrize(
    "typed", ["ＢＣＤ３４６", "ｂｃｄ\u3000３４６", "ｂｃｄー３４６", "bcdｰ346", "\u200bbcd–346 "]
)
def test_tidying(typed):
    assert tidy_code(typed) == "BCD346"


@pytest.mark.parametrize("entry", WITH_A_CODE, ids=str)
def test_in_an_address(school, entry):
    role = min(entry.who)
    typed = {name: full_width(school.names[name]) for name in CODES}
    body = {key: school.fill(value, role) for key, value in entry.body.items()}
    with undone():
        plain = school.ask(role, entry)
    wide = school.send(role, entry.method, school.fill(entry.path, role, **typed), body)
    assert (wide.status_code, wide.get("Location")) == (plain.status_code, plain.get("Location"))


@pytest.mark.parametrize(
    ("box", "name", "door"),
    [
        ("sign-in", "code", "sign-in"),
        ("rounds", "lobby", "rounds"),
        ("rounds", "cup", "tournaments"),
    ],
)
def test_in_a_box(school, box, name, door):
    code = school.names[name]
    assert Client().post(f"/{box}/", {"code": full_width(code)}).url == f"/{door}/{code}/"


def test_a_secret_and_a_return_code(school):
    student, guest = Client(), Client()
    student.post(school.fill("/sign-in/{code}/{seat}/", "owner"), {"secret": full_width("ZCARD")})
    assert "Zfamilyname" in name_in(student)
    place = Player.objects.filter(round__code=school.names["live"]).exclude(return_code="").first()
    Player.objects.filter(id=place.id).update(return_code="BCD346789")
    guest.post("/rounds/", {"code": full_width("BCD346789")})
    assert name_in(guest) == place.user.name
