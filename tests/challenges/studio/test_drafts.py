import json
import uuid

import pytest

from accounts.personal_data import erase_person, export_person
from challenges.catalogue.documents import loaded
from challenges.catalogue.entries import find_version
from challenges.catalogue.prose import render_markdown
from challenges.catalogue.shipped_files import shipped_document
from challenges.models import Challenge, Draft
from tests.support.programs import HAIRCUT

GOOD = shipped_document(HAIRCUT)
LOPSIDED = GOOD["scoring"] | {"weights": {"completion": 1, "efficiency": 1, "time": 0}}


def test_two_tabs_both_keep_their_work_and_retries_are_harmless(teacher):
    draft, first, second = teacher.draft(), uuid.uuid4(), uuid.uuid4()
    assert teacher.save(draft, first, 2, title="Newer").json()["id"] == draft.pk
    teacher.save(draft, first, 1, title="Older, and late")
    beside = teacher.save(draft, second, title="Other tab").json()["id"]
    assert teacher.save(draft, second, title="Other tab").json()["id"] == beside
    assert sorted(teacher.user.drafts.values_list("title", flat=True)) == ["Newer", "Other tab"]


def test_a_draft_is_its_authors_alone(teacher, admin, visit):
    draft = teacher.draft()
    setup = teacher.api("POST", f"drafts/{draft.pk}/rehearsal").json()
    path = f"/api/v1/challenges/{setup['challenge']['slug']}"
    assert teacher.get(f"{path}?context=draft").status_code == 200
    assert teacher.get(path).status_code == 404
    for other, status in [(admin, 404), (visit("teacher"), 404), (visit("student"), 403)]:
        assert other.get(f"/studio/drafts/{draft.pk}/").status_code == status
        assert other.save(draft, title="Mine").status_code == status
        assert other.get(f"{path}?context=draft").status_code == 404


def test_an_unfinished_draft_plays_but_keeps_no_score_and_is_not_published(teacher):
    draft = teacher.draft()
    teacher.save(draft, title="", scoring=LOPSIDED)
    slug = teacher.api("POST", f"drafts/{draft.pk}/rehearsal").json()["challenge"]["slug"]
    body = {"program": GOOD["reference"], "context": "draft", "id": str(uuid.uuid4())}
    assert teacher.api("POST", f"challenges/{slug}/test", body).json()["completion"] == 100
    assert teacher.api("POST", f"challenges/{slug}/attempts", body).status_code == 409
    refused = teacher.api("POST", f"drafts/{draft.pk}/publication")
    assert refused.status_code == 422
    assert "these sum to 2" in refused.content.decode()
    teacher.post(f"/studio/drafts/{draft.pk}/delete/")
    assert not Challenge.objects.exists()
    assert not Draft.objects.exists()


def test_publishing_again_makes_a_version_and_leaves_the_old_one(teacher):
    slug = teacher.publish(title="First")
    draft = teacher.user.drafts.get()
    assert teacher.api("POST", f"drafts/{draft.pk}/publication").json()["version"] == 1
    assert teacher.post(f"/studio/challenges/{slug}/edit/").url == f"/studio/drafts/{draft.pk}/"
    teacher.save(draft, title="Second")
    assert teacher.api("POST", f"drafts/{draft.pk}/publication").json()["version"] == 2
    assert [loaded(find_version(slug, number)).title for number in (1, 2)] == ["First", "Second"]


def test_one_click_gives_a_variant_that_the_public_answer_does_not_solve(teacher, haircut):
    slug = teacher.post(f"/studio/challenges/{HAIRCUT}/variant/").url.split("/")[-2]
    assert find_version(slug).challenge.owner == teacher.user
    result = teacher.api("POST", f"challenges/{slug}/test", {"program": GOOD["reference"]}).json()
    assert result["stars"] < 2


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_export_imports_as_it_was(teacher, encoding):
    draft = teacher.draft(title="Frédéric’s “mop”", teacherNote={"mistakes": ["a", "b"]})
    exported = teacher.get(f"/studio/drafts/{draft.pk}/export/").json()
    teacher.upload(json.dumps(exported | {"format": 1.0}, ensure_ascii=False).encode(encoding))
    assert teacher.user.drafts.latest("pk").document == draft.document
    assert draft.document["teacherNote"]["mistakes"] == "- a\n- b"


BROKEN = {
    "empty": b" ",
    "line 2, column 10": b'{\n"title": oops}',
    "one JSON object": b"[]",
    "not UTF-8": '{"title": "é"}'.encode("cp1252"),
    "is given twice": b'{"title": "a", "title": "b"}',
    "at most 7 MB": b" " * (7 * 2**20 + 1),
    "reference b1: There is no block": json.dumps(
        GOOD | {"reference": {"nodes": [{"type": "fly"}]}}
    ).encode(),
    "these sum to 2": json.dumps(GOOD | {"scoring": LOPSIDED}).encode(),
    "world.head: This must be a group": json.dumps(
        GOOD | {"world": GOOD["world"] | {"head": 1}}
    ).encode(),
}


@pytest.mark.parametrize("words", BROKEN)
def test_a_broken_file_is_explained(teacher, words):
    response = teacher.upload(BROKEN[words])
    assert words in response.context["import_problems"][0]["message"]
    assert response.status_code >= 400
    assert not Draft.objects.exists()


def test_markdown_is_rendered_and_everything_else_stays_text():
    assert (
        render_markdown("**Cut** <b>x</b>") == "<p><strong>Cut</strong> &lt;b&gt;x&lt;/b&gt;</p>\n"
    )
    for text in ["<script>x</script>", "![a](https://example.org/a.png)", "[a](javascript:x())"]:
        assert not any(mark in render_markdown(text) for mark in ("<script", "<img", 'href="java'))


def test_the_note_goes_to_teachers_alone(teacher, visit):
    slug = teacher.publish(teacherNote={"aim": "*SECRET*"})
    Challenge.objects.update(listing="listed")
    student = visit("student")
    [part] = teacher.get(f"/api/v1/challenges/{slug}/teacher-note").json()["parts"]
    assert "<em>SECRET</em>" in part["html"]
    assert student.get(f"/api/v1/challenges/{slug}/teacher-note").status_code == 403
    assert student.get(f"/studio/challenges/{slug}/export/").status_code == 403
    assert b"SECRET" not in student.get(f"/challenges/{slug}/").content


def test_erasing_a_teacher_keeps_only_what_others_worked_on(teacher, visit):
    used, own = teacher.publish(), teacher.publish()
    now = "2030-01-01T00:00Z"
    teacher.user.attempts.create(
        version=find_version(own), program_text="{}", submitted_at=now, queued_at=now
    )
    teacher.api("POST", f"drafts/{teacher.draft().pk}/rehearsal")
    visit("student").user.workspaces.create(
        challenge=find_version(used).challenge, context="practice", saved_at=now
    )
    assert len(export_person(teacher.user)["challenges"]) == 3
    erase_person(teacher.user)
    assert list(Challenge.objects.values_list("slug", "listing")) == [(used, "sealed")]
