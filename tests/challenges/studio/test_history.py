"""Publishing never silently undoes a newer version, and every version can come back."""

import json
import uuid

import pytest

from accounts.personal_data import erase_person
from challenges.catalogue import entries
from challenges.catalogue.documents import document_text
from challenges.catalogue.shipped_files import shipped_document
from challenges.studio.differences import difference
from challenges.studio.parts import PARTS
from tests.support.programs import HAIRCUT

GOOD = shipped_document(HAIRCUT)
PAGE = f"/studio/challenges/{HAIRCUT}/"


def edit(person, **changes):
    draft = person.user.drafts.get(pk=person.post(f"{PAGE}edit/").url.split("/")[-2])
    person.save(draft, **changes)
    draft.refresh_from_db()
    return draft


def publish(person, draft_id):
    return person.api("POST", f"drafts/{draft_id}/publication")


def newer(person, draft_id):
    return person.get(f"/api/v1/drafts/{draft_id}/checks").json().get("newer")


def current(slug=HAIRCUT):
    return json.loads(document_text(entries.find_version(slug)))


def marked(passages):
    return "".join(passage["text"] for passage in passages if passage["isChanged"])


def test_an_older_draft_is_stopped_shown_the_difference_and_merged(admin, visit, haircut):
    other, hinted = visit("admin"), edit(admin, hints=["A new hint"])
    publish(other, edit(other, brief=GOOD["brief"] + " Corrected").pk)

    refused = publish(admin, hinted.pk)
    assert (refused.status_code, refused.json()["errors"][0]["code"]) == (409, "newer-version")
    found = newer(admin, hinted.pk)
    [brief] = found["differences"]
    assert (brief["key"], marked(brief["after"]).strip()) == ("brief", "Corrected")
    assert (found["publishedBy"], found["changedInBoth"]) == (other.user.name, [])

    for _double_click in range(2):
        admin.api("POST", f"drafts/{hinted.pk}/merge", {"version": 2, "take": ["brief", "hints"]})
    assert publish(admin, hinted.pk).json()["version"] == 3
    assert (current()["brief"][-9:], current()["hints"]) == ("Corrected", ["A new hint"])


def test_a_part_changed_in_both_is_flagged_and_ones_own_can_stay(admin, visit, haircut):
    other, mine = visit("admin"), edit(admin, brief="Mine")
    publish(other, edit(other, brief="Theirs", title="Retitled").pk)
    assert newer(admin, mine.pk)["changedInBoth"] == ["brief"]
    admin.api("POST", f"drafts/{mine.pk}/merge", {"version": 2, "take": ["title"]})
    publish(admin, mine.pk)
    assert (current()["title"], current()["brief"]) == ("Retitled", "Mine")


@pytest.mark.parametrize("saves_first", [True, False])
def test_a_second_tab_cannot_undo_what_the_first_published(admin, haircut, saves_first):
    admin.post(f"{PAGE}edit/")
    as_opened = admin.user.drafts.get()
    admin.save(as_opened, brief="Corrected")
    if not saves_first:
        publish(admin, as_opened.pk)
    second = admin.save(as_opened, hints=["From the second tab"]).json()["id"]
    publish(admin, as_opened.pk)
    assert publish(admin, second).status_code == 409
    assert current()["brief"] == "Corrected"


def test_a_tab_that_missed_a_merge_is_still_behind(admin, visit, haircut):
    other, mine = visit("admin"), edit(admin, title="Mine")
    publish(other, edit(other, brief="Corrected").pk)
    admin.api("POST", f"drafts/{mine.pk}/merge", {"version": 2, "take": ["brief"]})
    stale = admin.save(mine, mine.writer, 2, title="Still mine").json()["id"]
    assert stale != mine.pk
    assert publish(admin, stale).status_code == 409


def test_an_earlier_version_is_compared_and_restored_once(admin, teacher, visit, haircut):
    other = visit("admin")
    publish(other, edit(other, brief="<b>Worse</b>").pk)
    page = admin.get(f"{PAGE}versions/1/")
    assert [part["key"] for part in page.context["differences"]] == ["brief"]
    assert other.user.name in page.text
    assert "<b>Worse" not in page.text

    restore = f"{PAGE}versions/1/restore/"
    assert teacher.post(restore, {"current": 2}).status_code == 403
    assert "Compare them again" in admin.post(restore, {"current": 1}, follow=True).text
    for _double_click in range(2):
        admin.post(restore, {"current": 2})
    assert (entries.find_version(HAIRCUT).number, current()) == (3, GOOD)

    erase_person(other.user)
    assert entries.find_version(HAIRCUT, 2).published_by is None


@pytest.mark.parametrize("junk", [None, 7, "text", [[1], {"a": None}], {"nodes": [3, {"body": 1}]}])
def test_any_draft_can_be_compared(junk):
    document = {part.key.split(".")[0]: junk for part in PARTS}
    for part in PARTS:
        if part.of(GOOD):
            assert marked(difference(part, document, GOOD)["after"]), part.key


def test_hair_that_only_moved_still_shows_as_a_difference():
    hair, [world] = GOOD["world"]["hair"], [part for part in PARTS if part.key == "world"]
    moved = GOOD["world"] | {"hair": hair | {"target": [[0, 0, 0], *hair["target"][1:]]}}
    assert "placed differently" in marked(difference(world, GOOD, {"world": moved})["after"])


def test_a_deleted_draft_is_saved_as_one_new_one(admin, teacher, haircut):
    draft = edit(admin, title="Nearly lost")
    admin.post(f"/studio/drafts/{draft.pk}/delete/")
    assert admin.save(draft).status_code == 404
    work = {"document": draft.document, "workspaces": {}, "revision": 1, "sequence": 2}
    work |= {"writer": str(uuid.uuid4()), "baseId": draft.base_id}
    assert admin.api("POST", "drafts", work | {"document": {"rig": []}}).status_code == 422
    [new_id] = {admin.api("POST", "drafts", work).json()["id"] for _double_click in range(2)}
    assert publish(admin, new_id).json()["slug"] == HAIRCUT
    assert current()["title"] == "Nearly lost"

    teacher.api("POST", "drafts", work)
    assert teacher.user.drafts.get().base is None


def test_the_target_is_checked_against_the_world_as_it_stands(teacher):
    draft, world = teacher.draft(), GOOD["world"]

    def faults(**changes):
        saved = teacher.save(draft, **changes).json()["id"]
        found = teacher.get(f"/api/v1/drafts/{saved}/target").json()["failures"]
        assert teacher.api("POST", f"drafts/{saved}/rehearsal").status_code == 200
        return [failure["code"] for failure in found]

    lopsided = GOOD["scoring"] | {"weights": {"completion": 1, "efficiency": 1, "time": 0}}
    assert faults(title="", scoring=lopsided) == []
    hair = world["hair"]
    assert faults(world=world | {"hair": hair | {"initial": hair["target"]}}) == ["reference-idle"]
    stiff = [j | {"minDeg": j["initialDeg"], "maxDeg": j["initialDeg"]} for j in world["joints"]]
    assert set(faults(world=world | {"joints": stiff})) == {"reference-invalid"}
    assert faults(world=world | {"hair": hair | {"target": "spoilt"}}) == ["bad-challenge"]
