"""A proposal stays one entry of the catalogue, and curating loses nothing."""

import importlib
import uuid

import pytest
from django.apps import apps
from django.utils import timezone

from challenges.catalogue import entries
from challenges.catalogue.shipped_files import shipped_document
from challenges.models import Challenge, ChallengeVersion
from tests.support.people import make_class
from tests.support.programs import HAIRCUT
from versus.rounds.choosing import challenge_choices

GOOD = shipped_document(HAIRCUT)


@pytest.fixture
def slug(teacher):
    return teacher.publish(title="Quiff")


def propose(teacher, slug, action="propose"):
    teacher.post(f"/studio/challenges/{slug}/standing/", {"action": action})


def accept(admin, slug, version, **more):
    form = {"action": "accept", "version": version, **more}
    return admin.post(f"/studio/catalogue/{slug}/review/", form, follow=True)


def correct(slug, brief="Corrected"):
    challenge = Challenge.objects.get(slug=slug)
    entries.publish(challenge, GOOD | {"slug": slug, "title": "Quiff", "brief": brief})


def offered(teacher):
    page = teacher.get(f"/classes/{make_class(teacher.user).pk}/assignments/new/")
    titles = [offer["title"] for offer in page.context["picker"]["offers"]]
    assert titles == [title for _slug, title in challenge_choices(teacher.user) if "Quiff" in title]
    return sorted(titles)


def test_a_corrected_proposal_is_the_next_version_of_its_entry(teacher, admin, slug):
    propose(teacher, slug)
    accept(admin, slug, 1)
    entry = entries.listed_versions().get().challenge
    assert offered(teacher) == ["Quiff"]
    correct(slug)
    assert offered(teacher) == ["Quiff", "Quiff (the author's version)"]

    propose(teacher, slug)
    correct(entry.slug, "An administrator's edit")
    assert "accepting replaces those edits" in admin.get("/studio/catalogue/").text
    assert accept(admin, slug, 2, listed_version=1).status_code == 409
    assert "now version 3" in accept(admin, slug, 2, listed_version=2).text
    assert "accepted already" in accept(admin, slug, 2, listed_version=2).text
    assert [(one.challenge, one.number) for one in entries.listed_versions()] == [(entry, 3)]
    assert offered(teacher) == ["Quiff"]


def test_an_entry_accepted_before_there_were_links_finds_its_proposal(teacher, admin, slug):
    propose(teacher, slug)
    accept(admin, slug, 1)
    teacher.publish(title="Quiff", brief="Another with the same name")
    ChallengeVersion.objects.update(source=None)
    importlib.import_module("challenges.migrations.0006_link_accepted_proposals").link(apps, None)
    assert entries.listed_versions().get().source == entries.find_version(slug)


def test_a_withdrawn_proposal_says_so_to_administrators_alone(teacher, admin, visit, slug):
    propose(teacher, slug)
    propose(teacher, slug, "withdraw")
    page = f"/studio/challenges/{slug}/"
    for answer in (admin.get(page, follow=True), accept(admin, slug, 1)):
        assert "Its author has withdrawn that proposal." in answer.text
    assert not entries.listed_versions().exists()
    assert visit("teacher").get(page).status_code == 404


def test_a_stale_row_changes_only_what_was_edited_in_it(admin, haircut):
    shown = {"unit": "Old", "listing": "listed", "featured": "False"}
    Challenge.objects.update(unit="Renamed", listing="retired")
    form = shown | {f"shown-{name}": value for name, value in shown.items()} | {"featured": "on"}
    admin.post(f"/studio/catalogue/{HAIRCUT}/", form)
    stored = Challenge.objects.values_list("unit", "listing", "is_featured").get()
    assert stored == ("Renamed", "retired", True)


@pytest.mark.parametrize("listing", ["retired", "unlisted"])
def test_stars_outlast_their_challenge(visit, haircut, listing):
    student, now = visit("student"), timezone.now()
    student.user.attempts.create(
        id=uuid.uuid4(),
        version=entries.find_version(HAIRCUT),
        result={"stars": 2},
        submitted_at=now,
        queued_at=now,
    )
    Challenge.objects.update(listing=listing)
    home = student.get("/").text
    assert "You have earned 2 stars" in home
    assert GOOD["title"] in home
    assert GOOD["title"] not in visit("student").get("/").text
