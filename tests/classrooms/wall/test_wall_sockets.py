import uuid

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.lesson import WallView, seed_lesson
from tests.support.people import signed_in_client
from tests.support.programs import INTO_THE_HEAD, REFERENCE, move, program, wait

LONG = program(move("baseYaw", -50), {"type": "repeat", "count": 20, "body": [wait(5000)]})


def clients(server, lesson):
    return [signed_in_client(server, one) for one in [lesson["teacher"], *lesson["students"]]]


def assert_ended(socket):
    with pytest.raises(ConnectionClosed) as ended:
        socket.next("nothing")
    assert ended.value.rcvd.code == 4403


def test_a_snapshot_and_its_events_equal_a_fresh_snapshot(server):
    lesson = seed_lesson(server, ["Ada", "Bo", "Cy"])
    teacher, ada, bo, cy = clients(server, lesson)
    first, second, third = lesson["students"]
    base = f"classes/{lesson['id']}"
    with (
        teacher.socket(lesson["wall"]) as socket,
        ada.socket(lesson["bench"]) as bench,
        bo.socket("/ws/desk/") as desk,
    ):
        wall = WallView(socket)
        for _ in range(3):
            bench.send("test", program=INTO_THE_HEAD)
            bench.next("state", state="error")
        with cy.socket(lesson["bench"]):
            wall.until(lambda: wall.tiles[third["tile"]]["isHere"])
        cy.submit(REFERENCE, context=lesson["context"]).raise_for_status()
        with bo.socket() as practice:
            practice.send("test", program=REFERENCE)
            practice.next("state", state="completed")
        bo.api("PUT", f"{base}/hand", {"on": True}).raise_for_status()
        comment = {"id": str(uuid.uuid4()), "text": "Look at the elbow"}
        teacher.api("POST", f"{base}/wall/{second['tile']}/comments", comment).raise_for_status()
        teacher.api("PUT", f"{base}/pause", {"on": True}).raise_for_status()

        wall.until(lambda: wall.work(first).get("stuck") and wall.work(third).get("best"))
        wall.until(lambda: wall.is_paused and not wall.tiles[third["tile"]]["isHere"])
        wall.until(lambda: wall.tiles[second["tile"]]["unreadComments"])
        with teacher.socket(lesson["wall"]) as again:
            fresh = WallView(again)
        wall.until(lambda: (wall.tiles, wall.is_paused) == (fresh.tiles, fresh.is_paused))

        assert wall.work(first)["stuck"] == {"rule": "refusals", "count": 3}
        assert wall.work(third)["best"] == 100
        assert wall.tiles[second["tile"]]["handRaisedAt"]
        assert wall.work(second) == {}, "practice is private"
        while not (state := desk.next("desk"))["pausedForMs"]:
            pass
        assert [one["text"] for one in state["comments"]] == ["Look at the elbow"]
        with ada.socket("/ws/desk/") as latecomer:
            state = latecomer.next("desk")
        assert state["pausedForMs"] > 0
        assert state["comments"] == []

        addresses = [wall.work(one)["latest"]["picture"] for one in (first, third)]
        refused, finished = map(teacher.get, addresses)
        assert refused.text.startswith("<svg")
        assert refused.text != finished.text
        assert "max-age" in finished.headers["Cache-Control"]
        assert ada.get(addresses[0]).status_code == 403
        assert signed_in_client(server, lesson["stranger"]).get(addresses[0]).status_code == 404


def test_a_watcher_who_joins_mid_run_gets_all_of_it_and_no_name(server):
    lesson = seed_lesson(server, ["Ada Quill"])
    teacher, ada = clients(server, lesson)
    close_up = f"{lesson['wall']}{lesson['students'][0]['tile']}/"
    with ada.socket(lesson["bench"]) as bench:
        bench.send("run", program=LONG)
        while bench.next("frames")["frames"][-1]["atMs"] < 300:
            pass
        with teacher.socket(close_up) as watcher:
            opening = watcher.next("frames", fresh=True)["frames"]
            assert opening[0]["atMs"] == 0
            assert opening[-1]["atMs"] >= 300
            assert opening[-1]["pose"]["baseYaw"] == -50
            bench.next("watched", isWatched=True)
            assert watcher.next("frames", fresh=False)["frames"][0]["atMs"] > opening[-1]["atMs"]
            bench.send("pause")
            paused = bench.next("state", state="paused")
            assert watcher.next("state", state="paused")["atMs"] == paused["atMs"]

            with ada.socket(lesson["bench"]) as other_tab:
                other_tab.send("run", program=LONG)
                watcher.next("state", state="running")
            watcher.next("state", state="stopped")
        bench.next("watched", isWatched=False)
    assert "Quill" not in str(watcher.seen)
    assert "reference'" not in str(watcher.seen)


@pytest.mark.slow
def test_sockets_are_for_the_class_alone_even_after_a_removal(server):
    lesson = seed_lesson(server, ["Ada", "Bo"])
    teacher, ada, _bo = clients(server, lesson)
    stranger = signed_in_client(server, lesson["stranger"])
    gone, staying = (student["tile"] for student in lesson["students"])
    wall = lesson["wall"]
    refused = [(who, path) for who in (ada, stranger) for path in (wall, f"{wall}{gone}/")]
    for who, path in [*refused, (teacher, "/ws/desk/"), (teacher, f"{wall}{staying + 1}/")]:
        with who.socket(path) as socket:
            assert_ended(socket)
            assert [message["type"] for message in socket.seen] == ["error"]

    # Another process makes the change, so no event comes: the sockets must notice by themselves.
    with teacher.socket(wall) as socket, teacher.socket(f"{wall}{gone}/") as close_up:
        view = WallView(socket)
        close_up.next("subject")
        server.python(f"Enrolment.objects.filter(id={gone}).delete()")
        assert_ended(close_up)
        view.until(lambda: list(view.tiles) == [staying])
        server.python(f"Classroom.objects.get(id={lesson['id']}).teachers.clear()")
        assert_ended(socket)


@pytest.mark.slow
def test_the_wall_survives_a_crash(own_server):
    lesson = seed_lesson(own_server, ["Ada"])
    teacher, ada = clients(own_server, lesson)
    with teacher.socket(lesson["wall"]) as socket, ada.socket(lesson["bench"]) as bench:
        before = WallView(socket)
        bench.send("test", program=REFERENCE)
        ada.api("PUT", f"classes/{lesson['id']}/hand", {"on": True})
        teacher.api("PUT", f"classes/{lesson['id']}/pause", {"on": True})
        before.until(lambda: before.is_paused and before.work(lesson["students"][0]).get("latest"))
        before.until(lambda: all(tile["handRaisedAt"] for tile in before.tiles.values()))
        own_server.kill()
    own_server.start()
    with teacher.socket(lesson["wall"]) as socket:
        after = WallView(socket)
        assert after.is_paused
        [old], [new] = before.tiles.values(), after.tiles.values()
        assert new["handRaisedAt"] == old["handRaisedAt"]
        assert new["work"]["latest"] == old["work"]["latest"]
        after.until(lambda: not after.tiles[old["id"]]["isHere"])
