"""Several worlds, orders, concepts and Python, on every way through the studio."""

import json

import pytest

from challenges.catalogue import entries
from challenges.catalogue.documents import document_text
from challenges.studio.differences import between_versions
from simulator.authoring.making import worlds_of
from tests.course.shipped import SENSING, document

DELIVERY, FLAG = document("special-delivery"), document("stop-at-the-flag")
TYPED = {"python": "# Look first\nwhile flag_distance() > 0:\n    turn_crank(30)\n"}


def imported(teacher, source):
    return teacher.user.drafts.get(
        pk=teacher.upload(json.dumps(source).encode()).url.split("/")[-2]
    )


def published(teacher, draft):
    answer = teacher.api("POST", f"drafts/{draft.pk}/publication").json()
    return entries.find_version(answer["slug"], answer["version"])


def edited(teacher, version, **changes):
    """A draft of its own, as a second tab would make."""
    draft = imported(teacher, json.loads(document_text(version)))
    draft.base = version
    draft.save()
    teacher.save(draft, **changes)
    draft.refresh_from_db()
    return draft


def shown(differences):
    return {
        each["key"]: ["".join(bit["text"] for bit in each[side]) for side in ("before", "after")]
        for each in differences
    }


@pytest.mark.slow
@pytest.mark.both_databases
@pytest.mark.parametrize("slug", SENSING)
def test_a_file_keeps_every_world_and_idea_through_import_publishing_and_export(teacher, slug):
    draft = imported(teacher, document(slug))
    version = published(teacher, draft)
    exported = json.loads(
        teacher.get(f"/studio/challenges/{version.challenge.slug}/export/").content
    )
    again = imported(teacher, exported)
    assert again.document | {"slug": slug} == draft.document
    for key in ("order", "concepts", "requires", "reference", "starter"):
        assert exported.get(key) == document(slug).get(key)
    for kept, given in zip(exported["moreWorlds"], document(slug)["moreWorlds"], strict=True):
        assert (kept["hidden"], kept["order"]) == (given["hidden"], given.get("order", {}))
    assert between_versions(version, published(teacher, again)) == []


def test_python_with_a_mistake_in_it_opens_to_be_mended(teacher):
    starter = {"python": 'set_bar("nope", 3)'}
    draft = imported(
        teacher, FLAG | {"starter": starter, "blocks": [*FLAG["blocks"], "set-bar-length"]}
    )
    assert draft.document["starter"] == starter
    [failure] = teacher.api("GET", f"drafts/{draft.pk}/checks").json()["failures"]
    assert (failure["code"], failure["line"]) == ("starter-invalid", 1)


def test_the_other_worlds_count_towards_the_size_limit(teacher, monkeypatch):
    draft = imported(teacher, FLAG)
    monkeypatch.setattr("challenges.studio.drafts.MAX_FILE_BYTES", len(draft.document_text) + 100)
    assert teacher.save(draft, moreWorlds=draft.document["moreWorlds"] * 2).status_code == 413


def test_history_shows_a_hidden_world_an_order_an_idea_and_python(teacher):
    first = published(teacher, imported(teacher, DELIVERY))
    more = json.loads(document_text(first))["moreWorlds"]
    more[2] |= {"hidden": False, "order": more[2]["order"] | {"note": "rush"}}
    starter = {"python": "grip()\n"}
    draft = edited(teacher, first, moreWorlds=more, requires=["for"], starter=starter)
    found = shown(between_versions(first, published(teacher, draft)))
    assert found["world"][1] == 'world 4 › hidden: no\nworld 4 › order › note: "rush"'
    assert found["requires"] == ["• for\n• lists\n• variables", "• for"]
    assert found["starter"][0].startswith("pickup = 1\nmove_to(pickup, 1, 0.5)\n")
    assert found["starter"][1] == "grip()\n"
    assert len(found) == 3


def test_an_older_draft_takes_the_newer_worlds_whole_and_keeps_its_own_words(teacher):
    first = published(teacher, imported(teacher, FLAG))
    older = edited(teacher, first, title="Mine")
    more = json.loads(document_text(first))["moreWorlds"]
    more[3]["patch"]["goal"]["flag"] = 661
    published(teacher, edited(teacher, first, moreWorlds=more, reference=TYPED, requires=[]))

    newer = teacher.api("GET", f"drafts/{older.pk}/checks").json()["newer"]
    assert list(shown(newer["differences"])) == ["requires", "world", "reference"]
    teacher.api(
        "POST",
        f"drafts/{older.pk}/merge",
        {"version": 2, "take": ["requires", "world", "reference"]},
    )
    merged = json.loads(document_text(published(teacher, older)))
    assert [world["goal"]["flag"] for world in worlds_of(merged)] == [
        355,
        540,
        190,
        285,
        661,
        425,
        150,
    ]
    assert [each["hidden"] for each in merged["moreWorlds"]] == [False] * 2 + [True] * 4
    assert (merged["title"], merged["reference"], merged.get("requires", [])) == ("Mine", TYPED, [])


@pytest.mark.parametrize("junk", [7, [7], {"nodes": [{"type": "if", "condition": {"type": []}}]}])
def test_a_draft_full_of_junk_can_still_be_compared_with_a_newer_version(teacher, junk):
    first = published(teacher, imported(teacher, FLAG))
    older = edited(teacher, first, moreWorlds=junk, reference=junk, requires=junk)
    published(teacher, edited(teacher, first, order={"n": 1}, reference=TYPED, requires=[]))
    newer = teacher.api("GET", f"drafts/{older.pk}/checks").json()["newer"]
    assert newer["changedInBoth"] == ["requires", "world", "reference"]
    assert teacher.api("GET", f"drafts/{older.pk}/worlds").status_code == 422


def test_the_verdicts_say_what_sets_each_world_apart(teacher):
    draft = imported(teacher, document("heavy-or-light"))
    judged = teacher.api("GET", f"drafts/{draft.pk}/worlds").json()
    assert [each["standing"] for each in judged["worlds"]] == ["passes"] * 6
    assert judged["unlikeFirst"][:2] == [[], ["things › 1 › mass kg: 8"]]
    varied = teacher.api("POST", f"drafts/{draft.pk}/worlds").json()
    assert varied["world"] not in worlds_of(draft.document)


def test_hairstyles_fit_the_world_that_is_open(teacher):
    turned = [{"patch": {"customer": {"facingDeg": 90}}}]
    draft = imported(teacher, document("any-height") | {"moreWorlds": turned})
    first, second, none = (
        teacher.get(f"/api/v1/drafts/{draft.pk}/presets?world={n}") for n in range(3)
    )
    assert first.json()["bob"] != second.json()["bob"]
    assert none.status_code == 422


def test_asking_for_a_variant_explains_why_there_is_none(teacher):
    slug = published(teacher, imported(teacher, FLAG)).challenge.slug
    page = teacher.post(f"/studio/challenges/{slug}/variant/", follow=True)
    assert "several worlds has no variants" in page.text
    assert teacher.user.challenges.count() == 1
