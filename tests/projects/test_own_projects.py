import json
import uuid

import pytest

import simulator
from challenges.models import Challenge, Workspace
from projects import worlds
from projects.making import MAX_PROJECTS, program_of
from simulator.authoring.free_play import free_document
from tests.support.projects import make_project


def with_limit(world, newtons):
    return world | {"limitN": newtons}


@pytest.mark.parametrize("rig", simulator.rig_names())
def test_a_project_has_the_whole_language_and_no_score(ada, rig):
    project = ada.start(rig)
    challenge = ada.challenge(project)
    python = "def twice(n):\n    return [n, n]\nfor n in twice(50):\n    wait(n)\nprint('hi')"
    recording = simulator.record(
        simulator.load_challenge(free_document(rig, challenge["world"])), {"python": python}
    )
    assert (challenge["freePlay"], recording.result["printed"]) == (True, ["hi"])
    assert "score" not in json.dumps(recording.closing_lines).lower()
    assert recording.feedback == []
    body = {"id": str(uuid.uuid4()), "context": "project", "program": {"python": python}}
    sent = ada.api("POST", f"challenges/{challenge['slug']}/attempts", body)
    assert (sent.status_code, sent.json()["errors"][0]["code"]) == (409, "project")


def test_a_teacher_cannot_publish_a_challenge_that_hides_its_score():
    [failure] = simulator.check_challenge(free_document("cords"))
    assert failure["code"] == "free-play"


def test_the_limit_is_stated_and_deleting_makes_room(ada):
    first, *_ = [make_project(ada.user) for _ in range(MAX_PROJECTS)]
    refused = ada.client.post("/projects/", {"rig": "cords"}, follow=True)
    assert "You have 12 projects" in refused.text
    ada.post(f"/projects/{first.id}/delete/")
    assert not Challenge.objects.filter(id=first.challenge_id).exists()
    assert not Workspace.objects.filter(challenge=first.challenge_id).exists()
    ada.start()
    assert ada.user.projects.count() == MAX_PROJECTS


def test_a_world_is_checked_bounded_and_stripped(ada):
    project = ada.start()
    world = ada.challenge(project)["world"]
    outside = world | {"gripper": {"start": [50, 1, 1]}}
    assert "starts outside the room" in ada.edit(project, world=outside).text
    assert ada.edit(project, world={}).status_code == 422
    assert ada.edit(project, world=world | {"x": "x" * 300_000}).status_code == 413
    assert ada.edit(project, title=" \u200b ").status_code == 422
    assert ada.post("/projects/", rig="toaster").status_code == 422
    assert ada.challenge(project)["version"] == 1

    aimed = {"goalsByHand": True, "things": [{"kind": "duck", "at": [1, 1], "goal": [2, 1]}]}
    assert ada.edit(project, world=world | aimed | {"note": "psst"}).status_code == 200
    stored = ada.challenge(project)["world"]
    assert (stored["things"][0]["goal"], "note" in stored) == (None, False)


def test_two_tabs_and_a_retry_lose_no_world(ada):
    project, one, two = ada.start(), uuid.uuid4(), uuid.uuid4()
    world = ada.challenge(project)["world"]
    ada.edit(project, one, 2, world=with_limit(world, 300))
    ada.edit(project, one, 1, world=with_limit(world, 250))
    assert ada.challenge(project)["world"]["limitN"] == 300

    saved = ada.edit(project, two, world=with_limit(world, 400)).json()
    assert saved["isConflict"]
    for sequence in range(2, 9):
        saved = ada.edit(project, two, sequence, world=with_limit(world, 400 + sequence)).json()
        assert not saved["isConflict"]
    path = f"/api/v1/challenges/{project.challenge.slug}?context=project&version="
    earlier = [ada.get(f"{path}{each['version']}") for each in saved["project"]["earlierWorlds"]]
    assert [each.json()["world"]["limitN"] for each in earlier] == [300, 200]


def test_old_worlds_are_dropped_and_the_program_is_not(ada):
    project = ada.start()
    world = ada.challenge(project)["world"]
    for newtons in range(300, 316):
        ada.edit(project, world=with_limit(world, newtons))
    assert project.challenge.versions.count() == worlds.EARLIER_WORLDS_KEPT + 1
    # From a page that still plays the first world.
    ada.write(project, "wait(7)", version=1)
    ada.edit(project, world=with_limit(world, 500))
    assert program_of(project) == {"python": "wait(7)"}


def test_the_picture_follows_the_program(ada):
    project = ada.start("walker")
    path = f"/projects/{project.id}/picture.svg"
    before = ada.get(path)
    assert ada.client.get(path, headers={"If-None-Match": before["ETag"]}).status_code == 304
    ada.write(project, "turn_crank(360)")
    after = ada.client.get(path, headers={"If-None-Match": before["ETag"]})
    assert after.text.startswith("<svg")
    assert after.text != before.text
    ada.write(project, "turn_crank(")
    assert ada.get(path).text == before.text
