import re

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.clients import Client
from tests.support.people import seed_class, signed_in_client


def post(client, path, **fields):
    answer = client.post(path, data=fields, headers={"X-CSRFToken": client.cookies["csrftoken"]})
    assert answer.status_code == 302


def assert_ends(socket):
    with pytest.raises(ConnectionClosed) as closed:
        socket.next("never")
    assert closed.value.rcvd.code == 4403


def test_sign_out_ends_one_browsers_sockets_and_a_reset_or_deletion_ends_all(server):
    seeded = seed_class(server, ["Ada Lovell"])
    enrolment, token = server.python(f"""
        import json
        from accounts.models import Card
        card = Card.objects.create(student_id={seeded["students"][0]["id"]!r})
        print(json.dumps([card.student.enrolments.get().id, card.token]))
    """)
    teacher = signed_in_client(server, seeded["teacher"])
    student = f"/classes/{seeded['id']}/students/{enrolment}/"
    laptop, tablet = signed_in_client(server, seeded["students"][0]), Client(server.url)
    post(tablet, "/sign-in/card/", token=token)
    with laptop.socket() as on_laptop, tablet.socket() as on_tablet:
        on_laptop.next("snapshot"), on_tablet.next("snapshot")
        post(laptop, "/sign-out/")
        assert_ends(on_laptop)
        on_tablet.send("ping")
        on_tablet.next("pong")
        post(teacher, f"{student}reset/")
        assert_ends(on_tablet)

    shown = teacher.get(f"{student}card/").text
    code, secret = re.findall(r'<dd class="code[^>]*>(\w+)', shown)
    post(tablet, f"/sign-in/{code}/{enrolment}/", secret=secret)
    with tablet.socket() as on_tablet:
        on_tablet.next("snapshot")
        post(teacher, f"{student}delete/", what="account")
        assert_ends(on_tablet)
    assert tablet.api("GET", "me").json() == {"user": None}


def test_a_switched_off_teacher_s_sockets_end_and_their_cookie_opens_no_more(server):
    seeded = seed_class(server)
    session = server.python("""
        import json
        from tests.support.people import make_person, session_of
        print(json.dumps(session_of(make_person("admin", "Admin"))))
    """)
    admin = signed_in_client(server, {"session": session})
    teacher = signed_in_client(server, seeded["teacher"])
    account = f"/administration/teachers/{seeded['teacher']['id']}/"
    wall = f"/ws/classes/{seeded['id']}/wall/"
    with teacher.socket(wall) as socket:
        socket.send("ping")
        socket.next("pong")
        post(admin, account, become="off")
        assert_ends(socket)
    post(admin, account, become="on")
    with teacher.socket(wall) as socket:
        assert_ends(socket)
