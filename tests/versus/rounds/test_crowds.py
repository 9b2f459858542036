"""What a player costs: so many statements, and the same however many others there are."""

import uuid
from contextlib import contextmanager
from types import SimpleNamespace

import pytest
from asgiref.sync import async_to_sync
from django.db import connection
from django.db.backends.utils import CursorWrapper
from django.test import Client

from accounts.cards import cards_of
from accounts.models import User
from challenges.attempts import judging
from challenges.attempts.lingering import judge_or_hand_over
from challenges.models import Attempt
from tests.support.people import make_class
from tests.support.programs import HAIRCUT, REFERENCE, STARTER
from tests.support.rounds import Person, begin, error_of, finish, host_round, stored, submit
from versus.models import Player
from versus.rounds import hosting, players, rooms
from versus.rounds.context import RoundContext

CROWD = 300
# By step: statements, and rows read.
BUDGETS = {
    "card": (10, 2),
    "home": (11, 4),
    "door": (6, 2),
    "join": (11, 4),
    "lobby": (9, 57),
    "workbench": (4, 3),
    "blocks": (6, 4),
    "first save": (14, 6),
    "save": (9, 5),
    "submit": (5, 3),
    "results": (6, 5),
}


@pytest.fixture
def spending(monkeypatch):
    spent = {}

    @contextmanager
    def step(name):
        def count(execute, sql, *more):
            tally[0] += "SAVEPOINT" not in sql
            return execute(sql, *more)

        def fetchmany(cursor, size):
            rows = cursor.cursor.fetchmany(size)
            tally[1] += len(rows)
            return rows

        tally = spent[name] = [0, 0]
        with monkeypatch.context() as patch, connection.execute_wrapper(count):
            patch.setattr(CursorWrapper, "fetchmany", fetchmany, raising=False)
            yield

    return SimpleNamespace(step=step, spent=spent)


def seat_a_crowd(path, size=CROWD):
    guests = User.objects.bulk_create(User(role="guest", name=f"G{n}") for n in range(size))
    round_ = stored(path)
    Player.objects.bulk_create(Player(round=round_, user=one, nickname=one.name) for one in guests)
    return guests


def test_a_student_s_way_through_a_crowded_round_keeps_to_its_budgets(host, spending):
    path, step = host_round(host), spending.step
    seat_a_crowd(path)
    student = make_class(host.user, ["Ada Lovelace"]).enrolments.get().student
    token, context = cards_of([student])[student.id].token, stored(path).context_key
    ada = Person("Ada", user=student)
    ada.client = browser = Client()
    workspace = f"challenges/{HAIRCUT}/workspace"

    def save(number):
        blocks = {"format": 1, "loose": [], "program": [{"type": "a", "fields": {"n": number}}]}
        edit = {"person": str(student.id), "context": context, "baseRevision": number - 1}
        edit |= {"blocks": blocks, "program": STARTER, "writer": writer, "sequence": number}
        assert ada.api("PUT", workspace, edit).json()["revision"] == number

    writer = str(uuid.uuid4())
    with step("card"):
        assert browser.post("/sign-in/card/", {"token": token, "form_key": "a"}).status_code == 302
    browser.get("/my/")
    with step("home"):
        assert browser.get("/my/").status_code == 200
    with step("door"):
        assert b"Join as" in browser.get(f"/{path}/").content
    with step("join"):
        assert browser.post(f"/{path}/").status_code == 302
    with step("lobby"):
        assert browser.get(f"/{path}/").context["page"]["round"]["playerCount"] == CROWD + 1
    begin(host, path)
    host.api("GET", f"{path}/workbench")
    with step("workbench"):
        assert ada.api("GET", f"{path}/workbench").json()["person"]["name"] == "Ada Lovelace"
    with step("blocks"):
        assert ada.api("GET", f"{workspace}?context={context}").json()["revision"] == 0
    with step("first save"):
        save(1)
    save(2)
    with step("save"):
        save(3)
    with step("submit"):
        assert submit(ada, path, REFERENCE).status_code == 202
    # The first time enters the saved program.
    finish(path)
    finish(path)
    host.api("GET", path)
    with step("results"):
        [message] = ada.api("POST", f"live/{path}/").json()["messages"]
    assert (message["round"]["me"]["standing"]["rank"], len(message["round"]["standings"])) == (
        1,
        50,
    )

    assert spending.spent.keys() == BUDGETS.keys()
    over = {
        name: spent
        for name, spent in spending.spent.items()
        if any(used > most for used, most in zip(spent, BUDGETS[name], strict=True))
    }
    assert not over


def test_a_crowd_s_kept_standings_follow_a_rename(host, ada, running):
    seat_a_crowd(running)
    submit(ada, running, REFERENCE)
    finish(running)
    winner = host.api("GET", running).json()["standings"][0]
    host.api("PATCH", f"{running}/players/{winner['playerId']}", {"nickname": "Countess"})
    assert host.api("GET", running).json()["standings"][0] == winner | {"nickname": "Countess"}


def test_namesakes_are_numbered_whatever_their_case_and_a_full_round_says_so(host, monkeypatch):
    path = host_round(host, *map(Person, ["Straße", "STRASSE", "strasse", "Émile", "éMILE"]))
    first, *others = host.api("GET", path).json()["players"]
    assert [one["nickname"] for one in others] == ["STRASSE 2", "strasse 3", "Émile", "éMILE 2"]
    host.api("PATCH", f"{path}/players/{first['id']}", {"nickname": "Zoë"})
    assert Person("ZOË").api("POST", f"{path}/join").json()["me"]["nickname"] == "ZOË 2"
    monkeypatch.setattr(players, "MAX_PLAYERS", 6)
    assert error_of(Person("Late").api("POST", f"{path}/join")) == (409, "full")


class Screen:
    def __init__(self, user):
        self.user, self.revision, self.views = user, 0, []

    async def show(self, snapshot):
        self.views.append(snapshot.view_for(self.user.id, brief=True))


def test_a_crowd_hears_the_host_at_once_and_of_each_other_at_its_own_pace(host, monkeypatch):
    def look(at):
        clock.now = at
        room.admit_arrivals()
        async_to_sync(rooms._look_at)([room])
        return [screen.views[-1]["playerCount"] for screen in (wall, player)]

    clock = SimpleNamespace(monotonic=lambda: clock.now)
    monkeypatch.setattr(rooms, "time", clock)
    monkeypatch.setattr("channels.db.close_old_connections", lambda: None)
    path = host_round(host)
    wall, player = Screen(host.user), Screen(seat_a_crowd(path)[0])
    room = rooms.Room(stored(path).code)
    room.arrivals |= {wall, player}
    assert look(0) == [CROWD, CROWD]
    Person("Ada").api("POST", f"{path}/join")
    assert look(0.1) == [CROWD, CROWD]
    assert look(CROWD / rooms.NAMES_PER_S) == [CROWD + 1, CROWD]
    assert look(CROWD / rooms.PLAYERS_PER_S) == [CROWD + 1, CROWD + 1]

    Person("Ben").api("POST", f"{path}/join")
    hosting.add_time(stored(path), 60, player.views[-1]["me"]["id"])
    assert look(clock.now) == [CROWD + 2, CROWD + 2]
    assert player.views[-1]["me"]["extraS"] == 60
    shown = len(player.views)
    look(1000)
    assert len(player.views) == shown


def test_a_batch_replays_equal_programs_once_and_one_failure_costs_only_itself(
    ada, ben, running, monkeypatch, spending
):
    def start(document, program, queue, person):
        replayed.append(program)
        replay = real_start(document, program, queue, person)
        replay.result()
        return replay

    def after_score(context, attempt):
        if str(attempt.id) == poisoned:
            raise ValueError

    replayed, real_start = [], judging._start
    monkeypatch.setattr(judging, "_start", start)
    sent = [(ada, REFERENCE), (ben, REFERENCE), (ben, STARTER)] * 2
    ids = [submit(person, running, program).json()["id"] for person, program in sent]
    with spending.step("batch"):
        judge_or_hand_over(*ids[:3])
    scores = [Attempt.objects.get(id=one).final_score for one in ids[:3]]
    assert (len(replayed), scores[0] == scores[1] != scores[2]) == (2, True)
    # The attempts, their round, perhaps the document, and one statement for each score.
    assert spending.spent["batch"][0] <= 3 + 3

    poisoned = ids[4]
    monkeypatch.setattr(RoundContext, "after_score", after_score)
    judge_or_hand_over(*ids)
    assert [str(one.id) for one in Attempt.objects.filter(status="queued")] == [poisoned]
