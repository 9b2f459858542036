import json
import uuid

import pytest
from django.core.management import CommandError, call_command
from django.utils import timezone

from challenges.catalogue import entries
from challenges.catalogue.shipped_files import shipped_document
from challenges.models import Challenge
from challenges.studio.differences import between_versions
from tests.support.people import make_class
from tests.support.programs import HAIRCUT
from tests.support.teaching import flag_lesson

GOOD = shipped_document(HAIRCUT)


@pytest.fixture
def shipped(db, monkeypatch):
    """A small release, which a test can change and load again."""
    places = {"c": ("Loops", 1), "a": ("Joints", 2), "b": ("Loops", 3)}
    documents = {
        slug: GOOD | {"slug": slug, "unit": unit, "position": position}
        for slug, (unit, position) in places.items()
    }
    monkeypatch.setattr(entries, "shipped_slugs", lambda: sorted(documents))
    monkeypatch.setattr(entries, "shipped_document", documents.get)
    entries.load_shipped()
    return documents


def course(client):
    units = client.get("/").context["units"]
    return [(unit.title, [one.version.challenge.slug for one in unit.lessons]) for unit in units]


def assignable(person):
    return {version.challenge.slug for version in entries.assignable_versions(person.user)}


def test_an_arrangement_and_an_edit_outlive_a_new_release(admin, shipped):
    assert course(admin) == [("Loops", ["c", "b"]), ("Joints", ["a"])]
    admin.post("/studio/catalogue/b/", {"action": "up"})
    admin.post("/studio/catalogue/a/", {"action": "unit-up"})
    admin.post("/studio/catalogue/a/", {"action": "rename-unit", "unit": "Start"})
    assert course(admin) == [("Start", ["a"]), ("Loops", ["b", "c"])]
    admin.post("/studio/catalogue/c/", {"unit": "Start", "featured": "on"})
    admin.post("/studio/challenges/a/edit/")
    admin.save(draft := admin.user.drafts.get(), title="Ours")
    admin.api("POST", f"drafts/{draft.pk}/publication")
    for document in shipped.values():
        document["title"] = "New release"
    entries.load_shipped()
    assert course(admin) == [("Start", ["a", "c"]), ("Loops", ["b"])]
    assert [entries.find_version(slug).title for slug in "ab"] == ["Ours", "New release"]
    assert [one.version.challenge.slug for one in admin.get("/").context["featured"]] == ["c"]
    assert admin.get("/studio/catalogue/").status_code == 200


def test_new_challenges_follow_an_arrangement_until_the_shipped_order_is_restored(admin, shipped):
    admin.post("/studio/catalogue/a/", {"action": "unit-up"})
    shipped["d"] = GOOD | {"slug": "d", "unit": "New", "position": 0}
    shipped["e"] = GOOD | {"slug": "e", "unit": "Loops", "position": 2}
    entries.load_shipped()
    assert course(admin) == [("Joints", ["a"]), ("Loops", ["c", "b", "e"]), ("New", ["d"])]
    ours = entries.publish_new(GOOD, None).challenge.slug
    admin.post(f"/studio/catalogue/{ours}/", {"action": "unit-up"})
    assert "has its own order" in admin.get("/studio/catalogue/").text
    admin.post("/studio/catalogue-order/")
    restored = [("New", ["d"]), ("Loops", ["c", "e", "b"]), ("Joints", ["a"]), ("", [ours])]
    assert course(admin) == restored
    assert "has its own order" not in admin.get("/studio/catalogue/").text


def test_an_edit_keeps_what_a_challenge_says_of_its_teaching(teacher):
    lesson = flag_lesson()
    slug = teacher.publish(**lesson)
    teacher.post(f"/studio/challenges/{slug}/edit/")
    draft = teacher.user.drafts.latest("id")
    asked = lesson["prediction"] | {"why": "Another reason"}
    teacher.save(draft, prediction=asked)
    assert teacher.api("POST", f"drafts/{draft.pk}/publication").status_code == 200
    edited = json.loads(entries.find_version(slug).document_text)
    assert [edited[key] for key in ("work", "slips", "lazy", "prediction")] == [
        *(lesson[key] for key in ("work", "slips", "lazy")),
        asked,
    ]
    [difference] = between_versions(entries.find_version(slug, 1), entries.find_version(slug))
    assert "why: Another reason" in "".join(part["text"] for part in difference["after"])


def test_unlisting_keeps_the_link_and_retiring_does_not(admin, teacher, client, shipped):
    admin.post("/studio/catalogue/a/", {"listing": "unlisted", "unit": "Joints"})
    admin.post("/studio/catalogue/b/", {"listing": "retired", "unit": "Loops"})
    entries.load_shipped()
    assert course(client) == [("Loops", ["c"])]
    assert assignable(teacher) == {"c"}
    assert [client.get(f"/challenges/{slug}/").status_code for slug in "ab"] == [200, 404]
    assert teacher.post("/studio/catalogue/c/", {"listing": "retired"}).status_code == 403
    assert teacher.post("/studio/challenges/c/edit/").status_code == 403


def test_a_teachers_challenge_is_for_them_and_their_co_teachers(teacher, admin, visit):
    slug, colleague = teacher.publish(), visit("teacher")
    make_class(teacher.user).teachers.add(colleague.user)
    for person in (teacher, colleague):
        assert assignable(person) == {slug}
        assert person.get(f"/challenges/{slug}/").status_code == 200
        assert slug in person.get("/studio/").content.decode()
    assert colleague.post(f"/studio/challenges/{slug}/edit/").status_code == 403
    assert colleague.post(f"/studio/challenges/{slug}/standing/").status_code == 403
    for person in (admin, visit("teacher"), visit("student")):
        assert assignable(person) == set()
        assert person.get(f"/challenges/{slug}/").status_code == 404
        assert person.get(f"/studio/challenges/{slug}/export/").status_code in (403, 404)
    teacher.post(f"/studio/challenges/{slug}/standing/", {"action": "retire"})
    assert assignable(colleague) == set()


def test_a_sealed_challenge_is_nowhere_to_be_found(admin):
    slug = entries.publish_unlisted(GOOD).challenge.slug
    assert admin.get("/api/v1/challenges").json()["items"] == []
    assert assignable(admin) == set()
    for path in ("/challenges/{}/", "/api/v1/challenges/{}", "/studio/challenges/{}/export/"):
        assert admin.get(path.format(slug)).status_code == 404


def test_a_proposal_is_declined_with_a_note_or_listed_as_it_was_reviewed(teacher, admin):
    slug = teacher.publish(title="Reviewed")
    page, review = f"/studio/challenges/{slug}/", f"/studio/catalogue/{slug}/review/"
    teacher.post(f"{page}standing/", {"action": "propose"})
    assert admin.get(page).status_code == 200
    admin.post(review, {"action": "decline", "version": 1, "note": "Too hard"})
    assert b"Too hard" in teacher.get(page).content
    teacher.post(f"{page}standing/", {"action": "propose"})
    entries.publish(Challenge.objects.get(slug=slug), GOOD | {"title": "Changed"})
    assert admin.post(review, {"action": "accept", "version": 1}).status_code == 409
    admin.post(review, {"action": "accept", "version": 2})
    entries.publish(Challenge.objects.get(slug=slug), GOOD | {"title": "Unreviewed"})
    assert [version.title for version in entries.listed_versions()] == ["Changed"]


def test_the_home_page_shows_ones_own_best_stars_and_what_is_next(visit, shipped):
    student, now = visit("student"), timezone.now()
    assert student.get("/").context["is_newcomer"]
    for stars in (1, 2, 0):
        student.user.attempts.create(
            id=uuid.uuid4(),
            version=entries.find_version("c"),
            result={"stars": stars},
            submitted_at=now,
            queued_at=now,
        )
    home = student.get("/")
    assert (home.context["stars"], home.context["next"].version.challenge.slug) == (2, "b")
    assert b"2 of 3 stars" in home.content
    assert visit("student").get("/").context["stars"] == 0


def test_every_shipped_challenge_passes_the_checks(capsys, monkeypatch):
    call_command("challenges", "check")
    broken = "challenges.management.commands.challenges.shipped_document"
    monkeypatch.setattr(broken, lambda slug: {"format": 1})
    with pytest.raises(CommandError, match=HAIRCUT):
        call_command("challenges", "check")
    assert "title: This is missing" in capsys.readouterr().out
