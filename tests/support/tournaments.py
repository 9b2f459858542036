"""A tournament played through its API, with the clock moved on by hand."""

import uuid
from datetime import timedelta

from django.test import Client
from django.utils import timezone

from challenges.attempts.judging import judge
from tests.support.people import make_person
from tests.support.programs import HAIRCUT
from versus.models import Round
from versus.rounds.closing import close_due_rounds


def client_for(role, name):
    client = Client(headers={"accept": "application/json"})
    client.user = make_person(role, name)
    client.force_login(client.user)
    return client


def post(client, path, **body):
    return client.post(f"/api/v1/{path}", body, content_type="application/json")


class Cup:
    def __init__(self, kind, names="", host=None, **options):
        self.host = host or client_for("teacher", "Sample Teacher")
        opened = post(self.host, "tournaments", format=kind, **options)
        assert opened.status_code == 200, opened.content
        self.code = opened.json()["code"]
        self.path = f"tournaments/{self.code}"
        self.players = {}
        for name in names:
            assert self.enter(name).status_code == 200

    def enter(self, name):
        self.players[name] = client_for("guest", name)
        return self.act("join", name)

    def act(self, action, name=None, **body):
        return post(self.players[name] if name else self.host, f"{self.path}/{action}", **body)

    def read(self, name=None):
        return (self.players[name] if name else self.host).get(f"/api/v1/{self.path}")

    @property
    def board(self):
        return self.read().json()["board"]

    @property
    def ids(self):
        return {each["nickname"]: each["id"] for each in self.board["entrants"]}

    def games(self):
        """The last stage's, by nickname."""
        names = {player: name for name, player in self.ids.items()}
        games = self.board["stages"][-1]["games"]
        return [[names[side["player"]] for side in game["sides"] if side] for game in games]

    def draw(self, challenge=HAIRCUT):
        drawn = self.act("stages", challenge=challenge)
        assert drawn.status_code == 200, drawn.content
        self.round = Round.objects.get(code=drawn.json()["round"]["code"])
        return self.games()

    def start(self):
        assert self.act("start").status_code == 200
        Round.objects.filter(id=self.round.id).update(starts_at=timezone.now())

    def send(self, **programs):
        for name, program in programs.items():
            attempt = str(uuid.uuid4())
            path = f"rounds/{self.round.code}/submissions"
            sent = post(self.players[name], path, id=attempt, program=program)
            assert sent.status_code == 202, sent.content
            judge(attempt)

    def close(self):
        past = timezone.now() - timedelta(minutes=1)
        Round.objects.filter(id=self.round.id).update(closes_at=past)
        close_due_rounds()
        self.round.refresh_from_db()
        assert self.round.phase == "results"

    def play(self, **programs):
        self.draw()
        self.start()
        self.send(**programs)
        self.close()
