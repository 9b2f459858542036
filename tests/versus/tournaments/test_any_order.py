"""Stored tournaments in which anything can happen at any point, seeded by their number.

Every player has a fixed strength, so the test knows who deserves each game and the title.
"""

import random
from collections import Counter
from datetime import timedelta
from itertools import combinations

import pytest
from django.db import transaction
from django.utils import timezone

from challenges.attempts.judging import store_result
from challenges.models import Attempt
from tests.support.people import make_person
from versus.models import Entrant, Round, Stage
from versus.rounds import hosting as rounds
from versus.rounds.closing import close_due_rounds
from versus.tournaments import entrants, hosting, rules, stages
from versus.tournaments.rows import open_stage, record_of
from versus.tournaments.snapshots import snapshot_for

FORMATS = ["knockout", "swiss", "round-robin", "league"]


def result_worth(final):
    score = {"final": final, "completion": final, "efficiency": final, "time": final}
    return {"score": score, "completion": final, "progress": 1, "beatsIdle": True, "stars": 0}


class Event:
    def __init__(self, kind, seed, version):
        self.chance = chance = random.Random(f"{kind} {seed}")
        self.kind, self.version = kind, version
        self.host = make_person("teacher", f"Host {seed}")
        self.cup = hosting.host_tournament(self.host, kind, stages=chance.choice([3, 5, 5, 7]))
        self.strength, self.played = {}, {}
        # Those who have had every chance, and taken it.
        self.faithful = set()
        for _ in range(chance.choice([2, 3, 3, 4, 5, 5, 6, 7])):
            self.faithful.add(self.join())
        self.founders = len(self.faithful)

    def some(self, status="in"):
        found = list(self.cup.entrants.filter(status=status).order_by("id"))
        return self.chance.choice(found) if found else None

    def join(self):
        user = make_person("guest", f"Player {len(self.strength)}")
        entrants.enter(self.cup, user)
        entrant = self.cup.entrants.filter(user=user)
        entrant.update(lot=self.chance.randrange(2**31))
        stages.follow_field(self.cup)
        self.strength[entrant.get().id] = self.chance.uniform(41, 99)
        return entrant.get().id

    def come_back(self):
        if entrant := self.some("withdrawn"):
            entrants.enter(self.cup, entrant.user)

    def withdraw(self, status=Entrant.Status.WITHDRAWN):
        stage = open_stage(self.cup)
        if not (entrant := self.some()):
            return
        self.faithful.discard(entrant.id)
        entrants.withdraw(entrant, status)
        if stage and any(None not in game and entrant.id not in game for game in stage.games):
            assert Stage.objects.filter(id=stage.id).exists(), "others lost their game"

    def remove(self):
        self.withdraw(Entrant.Status.REMOVED)

    def rejudge(self):
        """Moves every score of a played stage alike, so that nobody deserves anything else."""
        played = list(self.cup.stages.filter(is_played=True).exclude(round=None).order_by("id"))
        if played:
            context = self.chance.choice(played).round.context_key
            for attempt in Attempt.objects.filter(context=context).order_by("-final_score"):
                store_result(attempt, result_worth(attempt.final_score + 0.01))

    def interfere(self):
        deeds = [self.join, self.come_back, self.withdraw, self.withdraw, self.remove, self.rejudge]
        while self.goes_on() and self.chance.random() < 0.2 and len(self.strength) < 9:
            self.chance.choice(deeds)()
            self.check()

    def goes_on(self):
        self.cup.refresh_from_db()
        return self.cup.ended_at is None

    def play_stage(self):
        self.interfere()
        while self.goes_on() and self.cup.entrants.filter(status="in").count() < 2:
            self.join()
        if not self.goes_on():
            return
        stages.draw_stage(self.cup, self.version)
        self.interfere()
        if not (stage := open_stage(self.cup)):
            return
        stages.start_stage(self.cup)
        Round.objects.filter(id=stage.round_id).update(starts_at=timezone.now())
        self.interfere()
        senders = self.send(stage.round)
        self.interfere()
        if self.chance.random() < 0.08:
            rounds.cancel_round(stage.round)
            assert not Stage.objects.filter(id=stage.id).exists()
            return
        past = timezone.now() - timedelta(minutes=1)
        Round.objects.filter(id=stage.round_id).update(closes_at=past, longest_extra_s=0)
        staying = set(self.cup.entrants.filter(status="in").values_list("id", flat=True))
        close_due_rounds()
        self.check_stage(stage, senders, staying)

    def send(self, round_):
        senders = set()
        for entrant in self.cup.entrants.filter(status="in").order_by("id"):
            assert round_.players.get(user=entrant.user, is_removed=False)
            if self.chance.random() < 0.15:
                self.faithful.discard(entrant.id)
                continue
            now = timezone.now()
            attempt = entrant.user.attempts.create(
                version=self.version, context=round_.context_key, submitted_at=now, queued_at=now
            )
            store_result(attempt, result_worth(self.strength[entrant.id]))
            senders.add(entrant.id)
        return senders

    def check_stage(self, drawn, senders, staying):
        games = [rules.Game(*game) for game in drawn.games]
        rivals = [g.players for g in games if g.is_contested or self.kind == "league"]
        counts = Stage.objects.filter(id=drawn.id, is_played=True).exists()
        is_any_left = any(staying.issuperset(players) for players in rivals)
        if not is_any_left or any(senders & staying & set(players) for players in rivals):
            assert counts, "a stage with a result was voided"
        if not counts:
            return
        record = record_of(self.cup)
        stage = record.stages[drawn.number - 1]
        assert list(stage.games) == games
        for game in filter(lambda game: game.is_contested, games):
            left = staying & set(game)
            hopeful = left if len(left) == 1 else left & senders
            if hopeful:
                deserving = max(hopeful, key=self.strength.get)
                assert rules.verdict_of(record, stage, game).winner == deserving

    def check(self):
        board = snapshot_for(self.host, self.cup.code)["board"]
        assert len(board["stages"]) <= board["stagesPlanned"]
        for stage in board["stages"]:
            seated = [side["player"] for game in stage["games"] for side in game["sides"] if side]
            assert len(seated) == len(set(seated))
            if stage["isPlayed"]:
                winners = [game["winner"] for game in stage["games"]]
                assert self.played.setdefault(stage["number"], winners) == winners
        assert set(self.played) <= {stage["number"] for stage in board["stages"]}
        return board

    def check_end(self):
        board, record = self.check(), record_of(self.cup)
        met = Counter(frozenset(g) for s in record.stages for g in s.games if g.is_contested)
        assert set(met.values()) <= {1}
        assert board["champion"] is None or board["champion"] in record.active
        if record.active and self.kind != "knockout":
            assert board["champion"] is not None
        have_all_met = all(frozenset(pair) in met for pair in combinations(record.active, 2))
        if self.kind == "round-robin":
            assert have_all_met
        if self.kind == "swiss" and len(self.strength) == self.founders:
            size = len(record.founders)
            full_length = min(record.stages_asked, size - 1 + size % 2)
            assert have_all_met or len(record.stages) >= full_length
        best = max(record.active, key=self.strength.get, default=None)
        if best in self.faithful and self.kind != "league":
            points = {row["player"]: row["sums"][0]["total"] for row in board["table"]}
            assert points[best] == points[board["champion"]]
            assert self.kind == "swiss" or board["champion"] == best


def play_out(kind, seeds, version):
    for seed in seeds:
        with transaction.atomic():
            event = Event(kind, seed, version)
            while event.goes_on():
                event.play_stage()
                event.check()
            event.check_end()
            transaction.set_rollback(True)


@pytest.mark.parametrize("kind", FORMATS)
def test_the_right_player_wins_whatever_happens(haircut, kind):
    play_out(kind, range(3), haircut)


@pytest.mark.slow
@pytest.mark.parametrize("kind", FORMATS)
def test_the_right_player_wins_in_many_more_events(haircut, kind):
    play_out(kind, range(3, 40), haircut)
