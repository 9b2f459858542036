"""One challenge of every rig goes through each feature, on a real server."""

import csv
import importlib
import io
import re
import uuid

import pytest

import simulator
from tests.support.people import seed_class, signed_in_client
from tests.support.processes import wait_until
from tests.support.rounds import guest, host_round, submit, wait_for_phase

pytestmark = pytest.mark.slow

WAIT = {"nodes": [{"type": "wait", "durationMs": 100}]}


def answer(response):
    assert response.is_success, response.text
    return response.json()


def post_form(client, path, **fields):
    """Returns where the form leads."""
    response = client.post(path, data=fields | {"csrfmiddlewaretoken": client.cookies["csrftoken"]})
    assert response.status_code == 302, response.text
    return response.headers["location"]


def author(teacher, rig, sample, solution):
    draft = "drafts/" + post_form(teacher, "/studio/new/", rig=rig).split("/")[-2]
    blank = answer(teacher.get(f"/studio/{draft}/export/"))
    document = blank | {
        "title": f"Sample for {rig}",
        "brief": "Do it.",
        "hints": ["Try."],
        "starter": WAIT,
        "blocks": [*sample.CHALLENGE["blocks"], "wait"],
        "world": sample.CHALLENGE["world"],
    }

    def save(edited, revision):
        turn = {"revision": revision, "writer": str(uuid.uuid4()), "sequence": 1}
        return answer(teacher.api("PUT", draft, {"document": edited, "workspaces": {}} | turn))

    revision = save(document, 0)["revision"]
    save(answer(teacher.api("POST", f"{draft}/target", {"program": solution})), revision)
    return answer(teacher.api("POST", f"{draft}/publication"))["slug"]


def as_blocks(nodes):
    """Program IR in the shape that the editor saves."""
    return [
        {
            "type": node["type"],
            "fields": {key: node[key] for key in node.keys() - {"type", "body", "sourceBlockId"}},
        }
        | ({"body": as_blocks(node["body"])} if "body" in node else {})
        for node in nodes
    ]


@pytest.mark.parametrize("rig", simulator.rig_names())
def test_a_challenge_is_authored_assigned_saved_graded_and_played_in_a_round(server, rig):
    sample = importlib.import_module(f"tests.simulator.rigs.{rig}.sample")
    solution = getattr(sample, "REFERENCE", sample.COMPLETED)
    seeded = seed_class(server, ["Sample Student"])
    classroom, [person] = f"/classes/{seeded['id']}", seeded["students"]
    teacher, student = signed_in_client(server, seeded["teacher"]), signed_in_client(server, person)
    slug = author(teacher, rig, sample, solution)

    fields = {"challenges": slug, "measure": "final", "pass_mark": 50}
    post_form(teacher, f"{classroom}/assignments/new/", **fields)
    assignment = re.search(rf"/assignments/(\d+)/{slug}/", student.get("/my/").text)[1]
    context = f"assignment:{assignment}"

    blocks = {"format": 1, "program": as_blocks(solution["nodes"]), "loose": []}
    edit = {"person": person["id"], "baseRevision": 0, "writer": str(uuid.uuid4()), "sequence": 1}
    workspace = f"challenges/{slug}/workspace"
    answer(student.api("PUT", workspace, edit | {"context": context, "blocks": blocks}))
    elsewhere = signed_in_client(server, person)
    assert answer(elsewhere.api("GET", f"{workspace}?context={context}"))["blocks"] == blocks

    attempt = "attempts/" + answer(student.submit(solution, slug, context=context))["id"]
    wait_until(lambda: answer(student.api("GET", attempt))["result"], "a score")
    grades = teacher.get(f"{classroom}/gradebook/export/csv/").content.decode("utf-8-sig")
    [row] = csv.DictReader(io.StringIO(grades))
    assert float(row[f"Sample for {rig}"]) == 100

    winner, idler = guest(server.url, "Winner"), guest(server.url, "Idler")
    round_ = host_round(teacher, idler, winner, challenge=slug)
    answer(teacher.api("POST", f"{round_}/start"))
    wait_for_phase(winner, round_, "running")
    assert submit(idler, round_, WAIT).status_code == 202
    assert submit(winner, round_, solution).status_code == 202
    answer(teacher.api("POST", f"{round_}/end"))
    first, second = wait_for_phase(teacher, round_, "results")["standings"]
    assert (first["nickname"], second["nickname"]) == ("Winner", "Idler")
    assert first["score"]["final"] == pytest.approx(100)
