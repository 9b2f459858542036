"""The arm's challenges with several worlds take other right answers than their references."""

from functools import cache
from textwrap import dedent

import pytest

import simulator
from tests.course.shipped import document
from tools.course.arm import butterfly, dandelion, locks_for_a_wig, the_middle_jewel, which_side

SNIP = """
def snip(place):
    set_joint("shoulderRoll", place)
    set_joint("elbow", -90)
    set_joint("elbow", -60)
"""

# By slug: a tidy answer, which earns three stars, and then rougher ones, which earn two or more.
ANSWERS = {
    "three-in-a-row": [
        """
        place = order("first") - 25
        for _ in range(3):
            place += 25
            set_joint("shoulderRoll", place)
            set_joint("elbow", -90)
            set_joint("elbow", -60)
        """,
        """
        place = order("first")
        set_joint("shoulderRoll", place)
        set_joint("elbow", -90)
        set_joint("shoulderRoll", place + 50)
        """,
        """
        place = order("first")
        set_joint("shoulderRoll", place)
        for _ in range(3):
            set_joint("elbow", -90)
            set_joint("elbow", -60)
            place += 25
            set_joint("shoulderRoll", min(place, 90))
        """,
    ],
    "triceratops": [
        """
        dip = (0.3 - hair_distance()) * 30
        set_joint("shoulderRoll", 50)
        turn_joint("elbow", dip)
        turn_joint("elbow", -dip)
        set_joint("shoulderRoll", -50)
        turn_joint("elbow", dip)
        """,
        """
        gap = hair_distance()
        set_joint("shoulderRoll", -50)
        for _ in range(2):
            turn_joint("elbow", (0.3 - gap) * 30)
            set_joint("elbow", -60)
            set_joint("shoulderRoll", 50)
        """,
    ],
    "which-side": [
        """
        set_joint("shoulderRoll", -45)
        if hair_distance() < 0.6:
            set_joint("elbow", -90)
        else:
            set_joint("shoulderRoll", 45)
            set_joint("elbow", -90)
        """,
        which_side.REFERENCE.replace("0.75", "0.85"),
        """
        set_joint("shoulderRoll", 45)
        if hair_distance() > 0.7:
            set_joint("shoulderRoll", -45)
        set_joint("elbow", -90)
        """,
    ],
    "locks-for-a-wig": [
        """
        while not hair_cut() >= order("pieces"):
            turn_joint("shoulderRoll", 25)
        """,
        locks_for_a_wig.REFERENCE.replace('< order("pieces")', '<= order("pieces") - 1'),
    ],
    "the-middle-jewel": [
        """
        while hair_distance() > 0.8:
            turn_joint("shoulderRoll", 5)
        steps = 0
        while hair_distance() < 0.8:
            turn_joint("shoulderRoll", 5)
            steps += 1
        turn_joint("shoulderRoll", -2.5 * steps)
        set_cutter(True)
        set_joint("elbow", -85)
        """,
        the_middle_jewel.REFERENCE.replace(", 5)", ", 2)"),
        the_middle_jewel.REFERENCE.replace(", 5)", ", 10)"),
        """
        while hair_distance() > 0.8:
            turn_joint("shoulderRoll", 5)
        start = joint_angle("shoulderRoll")
        set_joint("shoulderRoll", 90)
        while hair_distance() > 0.8:
            turn_joint("shoulderRoll", -5)
        set_joint("shoulderRoll", (start + joint_angle("shoulderRoll")) / 2)
        set_cutter(True)
        set_joint("elbow", -85)
        """,
    ],
    "stegosaurus": [
        """
        for notch in range(order("notches")):
            set_joint("elbow", -60)
            set_joint("shoulderRoll", notch * 25 - 60)
            set_joint("elbow", -95)
        """,
    ],
    "pull-the-weeds": [
        """
        for place in range(-75, 76, 25):
            set_joint("shoulderRoll", place)
            if hair_distance() <= 0.6:
                set_joint("elbow", -90)
                set_joint("elbow", -60)
        """,
        """
        for place in range(75, -80, -25):
            set_joint("shoulderRoll", place)
            if hair_distance() > 0.7:
                continue
            set_joint("elbow", -90)
            set_joint("elbow", -60)
        """,
    ],
    "butterfly": [
        dedent(butterfly.STARTER).replace("print(pompom_at(15), pompom_at(-15))", SNIP)
        + dedent("""
        def match(place):
            there = pompom_at(-place)
            if pompom_at(place) != there:
                snip(-place if there else place)
        match(70)
        match(40)
        match(15)
        """),
        dedent(butterfly.STARTER)
        + SNIP
        + dedent("""
        def lonely(place):
            if pompom_at(place) and not pompom_at(-place):
                snip(place)
        """)
        + "".join(f"lonely({place})\n" for place in butterfly.PLACES),
    ],
    "lady-liberty": [
        """
        angles = [0, -85, -60, -25, 0, 25, 60, 85]
        for number in order("rays"):
            set_joint("shoulderRoll", angles[number])
            set_joint("elbow", -90)
            set_joint("elbow", -60)
        """,
        """
        angles = [-85, -60, -25, 0, 25, 60, 85]
        for number in sorted(order("rays")):
            item = number - 1
            set_joint("shoulderRoll", angles[item])
            set_joint("elbow", -90)
            set_joint("elbow", -60)
        """,
    ],
    "city-skyline": [
        """
        floors = order("floors")
        for tower in range(len(floors)):
            set_joint("baseYaw", 6 * (tower - (len(floors) - 1) / 2))
            set_joint("elbow", -60 + 5 * floors[tower])
            set_joint("elbow", -15)
        """,
        """
        floors = order("floors")
        set_joint("baseYaw", 3 * len(floors) + 3)
        while len(floors) > 0:
            turn_joint("baseYaw", -6)
            set_joint("elbow", -60 + 5 * floors.pop())
            set_joint("elbow", -10)
        """,
    ],
    "a-slice-of-melon": [
        """
        set_joint("shoulderRoll", order('start'))
        set_cutter(True)
        set_joint("shoulderRoll", order('stop'))
        """,
        """
        set_joint("shoulderRoll", order("stop"))
        set_cutter(True)
        set_joint("shoulderRoll", order("start"))
        """,
    ],
    "dandelion": [
        """
        for _ in range(18):
            turn_joint("elbow", (0.7 - head_distance()) * 25)
            turn_joint("shoulderRoll", 10)
        """,
        dandelion.REFERENCE.replace("-30", "-20"),
        dandelion.REFERENCE.replace("-30", "-45"),
        """
        while joint_angle("shoulderRoll") < 90:
            turn_joint("shoulderRoll", 5)
            if head_distance() > 0.7:
                turn_joint("elbow", -2)
            else:
                turn_joint("elbow", 2)
        """,
        """
        for _ in range(18):
            turn_joint("shoulderRoll", 10)
            while head_distance() > 0.75:
                turn_joint("elbow", -1)
            while head_distance() < 0.65:
                turn_joint("elbow", 1)
        """,
    ],
}


@cache
def challenge(slug):
    return simulator.load_challenge(document(slug))


def play(slug, text):
    return simulator.replay(challenge(slug), {"python": dedent(text)}).summary()


@pytest.mark.parametrize("slug", ANSWERS)
def test_a_tidy_answer_earns_three_stars_and_a_rough_one_two(slug):
    tidy, *rough = (play(slug, text) for text in ANSWERS[slug])
    assert tidy["stars"] == 3
    assert set(challenge(slug).requires) <= set(tidy["conceptsUsed"])
    assert all(result["stars"] >= 2 for result in rough)


@pytest.mark.parametrize("gain", ["-10", "-70"])
def test_too_weak_or_too_strong_a_correction_loses_the_dandelion(gain):
    assert play("dandelion", dandelion.REFERENCE.replace("-30", gain))["stars"] < 2


def test_any_number_between_the_printed_distances_finds_the_bun():
    worlds = play("which-side", which_side.STARTER)["worlds"]
    near, far = sorted(float(world["printed"][0]) for world in worlds if not world["hidden"])
    for between in (near + 0.001, far - 0.001):
        assert play("which-side", which_side.REFERENCE.replace("0.75", str(between)))["stars"] == 3
