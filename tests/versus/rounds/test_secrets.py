import json

from challenges.catalogue.documents import document_text
from tests.support.programs import HAIRCUT, REFERENCE, STARTER, program, wait
from tests.support.rounds import (
    Person,
    begin,
    error_of,
    finish,
    host_round,
    run_out,
    score_all,
    stored,
    submit,
)


def challenge_statuses(person, path, context=None):
    round_ = stored(path)
    slug, query = round_.version.challenge.slug, f"?context={context or round_.context_key}"
    addresses = [f"/api/v1/challenges/{slug}", f"/challenges/{slug}/1/goal.svg"]
    return {person.client.get(address + query).status_code for address in addresses}


def test_the_challenge_is_unknown_until_the_countdown_ends(host, ada, lobby):
    for _phase in ("lobby", "countdown"):
        for person in (host, ada):
            for address in (f"/api/v1/{lobby}", f"/{lobby}/", "/rounds/"):
                page = person.client.get(address).content.decode()
                assert stored(lobby).code in page
                assert "haircut" not in page.lower()
            assert error_of(person.api("GET", f"{lobby}/workbench")) == (409, "not-started")
            assert challenge_statuses(person, lobby) == {404}
        assert error_of(submit(ada, lobby, program({"type": "guess"}))) == (409, "not-started")
        host.api("POST", f"{lobby}/start")
    begin(host, lobby)
    assert ada.api("GET", f"{lobby}/workbench").json()["challenge"]["slug"] == HAIRCUT
    assert challenge_statuses(ada, lobby) == {200}


def test_a_surprise_opens_only_through_its_round_and_can_be_won(host, ada, ben):
    path = host_round(host, ada, challenge="surprise")
    begin(host, path)
    challenge = ada.api("GET", f"{path}/workbench").json()["challenge"]
    assert not {"reference", "seed"} & set(challenge)
    assert challenge_statuses(ada, path, "practice") == challenge_statuses(ben, path) == {404}
    assert challenge["slug"] not in ben.api("GET", "challenges").content.decode()
    copied = ben.api("POST", "rounds", {"challenge": challenge["slug"], "durationS": 5})
    assert copied.status_code == 404
    submit(ada, path, json.loads(document_text(stored(path).version))["reference"])
    finish(path)
    assert ada.api("GET", path).json()["standings"][0]["stars"] == 3


def test_no_rivals_score_or_program_before_the_results(host, ada, ben, running):
    host.api("PATCH", f"{running}/options", {"mayStudy": True})
    submit(ada, running, STARTER)
    score_all(running)
    place = ada.api("GET", running).json()["me"]["id"]
    workspace = f"challenges/{HAIRCUT}/workspace?context={stored(running).context_key}"
    for _phase in ("running", "grading"):
        for person in (host, ben):
            view = person.api("GET", running)
            assert "standings" not in view.json()
            assert b"completion" not in view.content
            assert person.api("GET", f"{running}/players/{place}/program").status_code == 409
            assert person.client.get(f"/{running}/results.csv").status_code == 409
            assert person.api("GET", f"{workspace}&owner={ada.user.id}").status_code == 404
        run_out(running)


def test_the_host_decides_whether_the_top_programs_are_studied(host, ada, ben, running):
    cy, dee = Person("Cy"), Person("Dee")
    for person, tried in [(ada, REFERENCE), (ben, STARTER), (cy, STARTER), (dee, program(wait(1)))]:
        person.api("POST", f"{running}/join")
        submit(person, running, tried)
    finish(running)
    rows = host.api("GET", running).json()["standings"]

    def readable_by(person):
        answers = [
            person.api("GET", f"{running}/players/{row['playerId']}/program") for row in rows
        ]
        return [answer.status_code == 200 for answer in answers]

    assert readable_by(host) == [True] * 4
    assert readable_by(ben) == [False, True, False, False]
    host.api("PATCH", f"{running}/options", {"mayStudy": True})
    assert readable_by(ben) == [True, True, True, False]
    assert readable_by(Person("Stranger")) == [False] * 4


def test_results_are_for_members_and_nicknames_stay_text(host, running):
    sly = Person("=1+1</script><b>")
    sly.api("POST", f"{running}/join")
    finish(running)
    assert "'=1+1</script><b>" in sly.client.get(f"/{running}/results.csv").content.decode()
    assert b"</script><b>" not in host.client.get(f"/{running}/").content
    stranger = Person("Stranger", "teacher")
    for address in (f"/api/v1/{running}", f"/{running}/", f"/{running}/results.csv"):
        answer = stranger.client.get(address)
        assert answer.status_code == 403
        assert b"Ada" not in answer.content
