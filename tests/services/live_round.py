"""A round under way on a served installation, with players on both web processes."""

import uuid
from itertools import cycle

import httpx
import psycopg
from playwright.sync_api import expect

from tests.browser.round_page import RoundPage, without_3d
from tests.support.processes import wait_until
from tests.support.programs import INTO_THE_HEAD, REFERENCE, program
from tests.support.rounds import guest, host_round, submit

# The player in a real browser, Eve, sends the starter.
PROGRAMS = {
    "Ada": program(*REFERENCE["nodes"][:12]),
    "Ben": REFERENCE,
    "Cy": INTO_THE_HEAD,
    "Di": program(*REFERENCE["nodes"][:5]),
}

# The database itself notes every scoring and closing, whichever process did it.
AUDIT = """
CREATE TABLE audit (row_id text);
CREATE FUNCTION note() RETURNS trigger LANGUAGE plpgsql
    AS 'BEGIN INSERT INTO audit VALUES (NEW.id); RETURN NEW; END';
CREATE TRIGGER scored AFTER UPDATE ON challenges_attempt FOR EACH ROW
    WHEN (NEW.scored_at IS DISTINCT FROM OLD.scored_at) EXECUTE FUNCTION note();
CREATE TRIGGER closed AFTER UPDATE ON versus_round FOR EACH ROW
    WHEN (NEW.ended_at IS DISTINCT FROM OLD.ended_at) EXECUTE FUNCTION note();
"""


class District:
    def __init__(self, stack):
        stack.start_storage()
        self.stack, self.postgres, self.redis = stack, stack.postgres, stack.redis
        self.sql(AUDIT)
        self.workers = [stack.start_worker(f"worker-{number}") for number in (1, 2)]
        self.beat = stack.start_beat()
        self.webs = [stack.start_web(), stack.start_web()]

    def connect(self):
        return psycopg.connect(self.postgres.url)

    def sql(self, statement, *values):
        with self.connect() as database:
            cursor = database.execute(statement, values or None)
            return cursor.fetchall() if cursor.description else None

    def wait_for_blocked_queries(self, count):
        waiting = "SELECT DISTINCT pid FROM pg_locks WHERE NOT granted"
        wait_until(lambda: len(self.sql(waiting)) >= count, f"{count} blocked queries")


class LiveRound:
    def __init__(self, district, new_page):
        self.district = district
        urls = cycle(web.url for web in district.webs)
        self.players = {name: guest(next(urls), name) for name in PROGRAMS}
        self.host = guest(district.webs[1].url, "Host")
        self.path = host_round(self.host, *self.players.values())
        self.code = self.path.removeprefix("rounds/")
        self.acknowledged = []

        page = without_3d(new_page(base_url=district.webs[0].url, reduced_motion="reduce"))
        page.allow_errors("WebSocket|Failed to load resource")
        self.eve = RoundPage(page)
        self.eve.join(self.code, "Eve")
        expect(page.get_by_role("heading", name="You are in, Eve!")).to_be_visible()
        page.evaluate("window.neverReloaded = true")
        self.host.api("POST", f"{self.path}/start").raise_for_status()
        self.eve.wait_to_play()

    def send(self, *names):
        """As a workbench does: the same id again, until the server acknowledges it."""
        for name in names or PROGRAMS:
            attempt_id = str(uuid.uuid4())
            wait_until(lambda n=name, i=attempt_id: self.try_to_send(n, i) == 202, "a 202")
            self.acknowledged.append(attempt_id)

    def try_to_send(self, name, attempt_id):
        try:
            return submit(self.players[name], self.path, PROGRAMS[name], id=attempt_id).status_code
        except httpx.TransportError:
            return None

    def view(self):
        return self.host.api("GET", self.path).json()

    def end(self):
        """Returns once the deadline has passed."""
        # Eve's own Submit, so that her place does not hang on the five seconds that are left.
        self.eve.press("Submit")
        stored = "SELECT DISTINCT owner_id FROM challenges_attempt WHERE context = %s"
        wait_until(lambda: len(self.district.sql(stored, f"round:{self.code}")) == 5, "Eve's")
        self.host.api("POST", f"{self.path}/end").raise_for_status()
        wait_until(lambda: self.view().get("phase") in ("grading", "results"), "the deadline")

    def standings(self):
        """Also checks that nothing was lost or done twice, and that Eve's page got there."""
        wait_until(lambda: self.view().get("phase") == "results", "the results", timeout=90)
        rows = [(row["rank"], row["nickname"], row["score"]) for row in self.view()["standings"]]
        expect(self.eve.standings).to_have_text([nickname for _, nickname, _ in rows])
        assert self.eve.page.evaluate("window.neverReloaded")

        [(round_id,)] = self.district.sql("SELECT id FROM versus_round WHERE code = %s", self.code)
        noted = dict(self.district.sql("SELECT row_id, count(*) FROM audit GROUP BY row_id"))
        assert {noted.get(row_id) for row_id in [*self.acknowledged, str(round_id)]} == {1}
        assert set(noted.values()) == {1}
        return rows
