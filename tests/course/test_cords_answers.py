"""The gripper's challenges forgive other right answers, and turn on what their notes say."""

import inspect

import pytest

import simulator
from tests.course.shipped import document
from tools.course.cords import (
    as_high_as_you_dare,
    centrepiece,
    champion_duck,
    close_the_gaps,
    fetch,
    hide_and_seek,
    packing_list,
    post_room,
    seesaw,
    soft_landing,
    tea_party,
    tower_of_books,
)

# The slug, the fewest stars that it must earn, and a program unlike the reference.
OTHER_ANSWERS = [
    (
        "make-room",
        3,
        """
        move_to(3.5, 1, 0.5)
        for _ in range(4):
            move_by(-1, 0, 0)
            grip()
            move_by(0.5, 0, 0)
            release()
        """,
    ),
    (
        "make-room",
        2,
        "\n".join(
            f"move_to({x}, 1, 0.5)\ngrip()\nmove_by(0.5, 0, 0)\nrelease()" for x in (2.5, 2, 1.5, 1)
        ),
    ),
    (
        "fetch",
        3,
        fetch.lines(
            fetch.KEEP_Y, fetch.KEEP_X, fetch.TO_BALL, "grip()", fetch.GO_HOME, "release()"
        ),
    ),
    ("seesaw", 3, seesaw.seated_at("round((3 * teddy + duck) / (2 * load_mass()), 1) + 2")),
    (
        "seesaw",
        2,
        """
        move_to(1.5, 2, 0.7)
        grip()
        tip = load_mass() / 2
        release()
        move_by(-1, 0, 0)
        grip()
        tip += load_mass() * 1.5
        release()
        move_by(0, 0, 0.3)
        move_to(2, 0.5, 0.5)
        grip()
        distance = tip / load_mass()
        move_by(0, 0, 0.3)
        move_by(distance, 1.5, 0)
        release()
        """,
    ),
    (
        "hide-and-seek",
        3,
        hide_and_seek.seeking('    if thing_below() != "teddy":', "        move_to(3, 1, 0.5)"),
    ),
    (
        "hide-and-seek",
        3,
        hide_and_seek.seeking('if not thing_below() == "teddy":', "    move_to(3, 1, 0.4)"),
    ),
    ("soft-landing", 3, soft_landing.creeping(0.05)),
    ("soft-landing", 3, soft_landing.creeping(0.2)),
    ("soft-landing", 2, soft_landing.creeping(0.01)),
    (
        "soft-landing",
        3,
        soft_landing.landing(
            "while gripper_z() - height_below() > 0.4:", "    move_by(0, 0, -0.1)"
        ),
    ),
    (
        "tower-of-books",
        3,
        tower_of_books.stacking('1, order("floors") + 1', "n / 2", "0.3 + n * 0.2"),
    ),
    (
        "tower-of-books",
        2,
        """
        x = 0.5
        z = 0.5
        for n in range(order("floors")):
            move_to(x, 0.5, 0.5)
            grip()
            move_to(x, 0.5, z)
            move_to(2, 2, z)
            release()
            x += 0.5
            z += 0.2
        """,
    ),
    (
        "close-the-gaps",
        3,
        """
        gaps = 0
        for n in range(1, 8):
            move_to(n / 2, 1, 0.5)
            if thing_below() == "":
                gaps += 1
            elif gaps > 0:
                grip()
                move_by(-gaps / 2, 0, 0)
                release()
        """,
    ),
    (
        "close-the-gaps",
        2,
        """
        for place in range(1, 7):
            for n in range(place, 8):
                move_to(n / 2, 1, 0.5)
                if height_below() > 0:
                    grip()
                    move_to(place / 2, 1, 0.5)
                    release()
                    break
        """,
    ),
    ("tea-party", 3, tea_party.seating('carry(3, order("robot"))', 'carry(2, order("duck"))')),
    (
        "tea-party",
        2,
        tea_party.seating(
            *(
                f'move_to({x}, 0.5, 0.5)\ngrip()\nmove_to(order("{guest}"), 1.5, 0.5)\nrelease()'
                for x, guest in ((2, "duck"), (3, "robot"))
            )
        ),
    ),
    (
        "champion-duck",
        3,
        champion_duck.judging("x", "mass = load_mass()", "print(mass)", "release()", "return mass"),
    ),
    (
        "champion-duck",
        3,
        """
        def weigh(x):
            move_to(x, 1, 0.5)
            grip()
            mass = load_mass()
            release()
            return mass
        best = 1
        for x in range(2, 4):
            if weigh(x) > weigh(best):
                best = x
        move_to(best, 1, 0.5)
        grip()
        move_to(2, 2.4, 0.9)
        release()
        """,
    ),
    ("packing-list", 3, packing_list.packing('not thing_below() not in order("wanted")')),
    (
        "packing-list",
        2,
        """
        for name in order("wanted"):
            for n in range(1, 7):
                move_to(n / 2, 1, 0.5)
                if thing_below() == name:
                    grip()
                    move_by(0, 1.5, 0.4)
                    release()
        """,
    ),
    ("post-room", 3, post_room.with_bugs("order").replace("> 2:", "> 2 and load_mass() <= 6:")),
    (
        "post-room",
        3,
        post_room.with_bugs("range").replace('s")', 's") + 1').replace("0.5 + 0.5 * n", "0.5 * n"),
    ),
    ("as-high-as-you-dare", 3, as_high_as_you_dare.until(150, cord="B")),
    ("as-high-as-you-dare", 3, as_high_as_you_dare.until(160, step=0.2)),
    ("as-high-as-you-dare", 2, as_high_as_you_dare.until(180, step=0.05)),
    ("centrepiece", 3, centrepiece.carrying(centrepiece.back(), centrepiece.across())),
    ("centrepiece", 2, centrepiece.carrying(centrepiece.across(0.05), centrepiece.back(0.05))),
    (
        "centrepiece",
        3,
        centrepiece.carrying(
            'while tension("D") > tension("C"):\n    move_by(0.1, 0, 0)',
            'while tension("C") < tension("B"):\n    move_by(0, 0.1, 0)',
        ),
    ),
    (
        "grand-weigh-in",
        3,
        """
        masses = []
        for n in range(1, 7):
            move_to(n / 2, 1, 0.5)
            if height_below() == 0:
                break
            grip()
            masses.append(load_mass())
            release()
        place = 0.5
        for mass in sorted(masses):
            for n in range(len(masses)):
                if masses[n] == mass:
                    move_to(0.5 + n / 2, 1, 0.5)
                    grip()
                    move_to(place, 2, 0.5)
                    release()
            place += 0.5
        """,
    ),
    (
        "grand-weigh-in",
        2,
        """
        pairs = []
        move_to(0.5, 1, 0.5)
        while thing_below() == "weight":
            grip()
            pairs.append([load_mass(), gripper_x()])
            release()
            move_by(0.5, 0, 0)
        place = 0
        for pair in sorted(pairs):
            place += 0.5
            move_to(pair[1], 1, 0.5)
            grip()
            move_by(0, 0, 0.2)
            move_to(place, 2, 0.7)
            move_by(0, 0, -0.2)
            release()
        """,
    ),
]


def result(slug, text):
    challenge = simulator.load_challenge(document(slug))
    run = simulator.replay(challenge, {"python": inspect.cleandoc(text)})
    assert run.errors == []
    return run.to_json()


@pytest.mark.parametrize(
    ("slug", "stars", "text"), OTHER_ANSWERS, ids=[slug for slug, _, _ in OTHER_ANSWERS]
)
def test_another_right_answer_earns_its_stars(slug, stars, text):
    assert result(slug, text)["stars"] >= stars


def test_no_one_height_suits_every_weight():
    for tenths in range(10, 26):
        lift = as_high_as_you_dare.lifting(f"move_to(2, 1, {tenths / 10})")
        assert result("as-high-as-you-dare", lift)["stars"] == 0


def test_gripping_before_looking_is_what_loses_the_gaps_stars():
    found = result("close-the-gaps", close_the_gaps.GRIP_EVERYWHERE)
    assert (found["emptyGrips"], found["worlds"][0]["completion"]) == (3, 100 - 3 * 20)


@pytest.mark.parametrize("bug", post_room.BUGS)
def test_each_of_the_post_rooms_bugs_matters_in_the_first_room(bug):
    assert not result("post-room", post_room.with_bugs(bug))["worlds"][0]["passed"]
