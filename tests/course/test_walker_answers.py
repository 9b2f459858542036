"""Right answers that are not the reference. The first of each is tidy, and earns three stars."""

from textwrap import dedent

import pytest

import simulator
from tests.course.shipped import document

ANSWERS = {
    "a-third-of-the-way": [
        "gap = flag_distance()\nturn_crank(gap)\nturn_crank(gap)\nturn_crank(gap)",
        "gap = flag_distance() / 2\nfor _ in range(6):\n    turn_crank(gap)",
    ],
    "save-your-breath": [
        """
        if log_height() > 22:
            set_bar("f", 45)
        for _ in range(4):
            turn_crank(360)
        """,
        """
        if log_height() < step_lift():
            set_bar("f", 39.4)
        else:
            set_bar("f", 46)
        for _ in range(4):
            turn_crank(360)
        """,
    ],
    "log-or-overhang": [
        """
        for _ in range(10):
            if overhang_distance() < 300:
                set_bar("f", 37)
            elif log_distance() < 300:
                set_bar("f", 44)
            turn_crank(360)
        """,
        """
        for _ in range(20):
            if log_distance() < 170 and step_lift() < 33:
                set_bar("f", 44)
            if overhang_distance() < 170 and step_lift() > 20:
                set_bar("f", 37)
            turn_crank(180)
        """,
    ],
    "there-and-back": [
        """
        steps = 0
        while flag_distance() > 0:
            turn_crank(60)
            steps += 1
        while steps > 0:
            turn_crank(-60)
            steps -= 1
        """,
        """
        home = flag_distance()
        while flag_distance() > 20:
            turn_crank(20)
        while home - flag_distance() > 10:
            turn_crank(-20)
        """,
    ],
    "rising-logs": [
        """
        for size in range(order("first"), order("last") + 1):
            set_bar("f", size)
            for _ in range(2):
                turn_crank(360)
        """,
        """
        for n in range(order("last") - order("first") + 1):
            set_bar("f", order("first") + n)
            for _ in range(4):
                turn_crank(180)
        """,
    ],
    "one-walk-fits-all": [
        """
        def walk(far):
            for _ in range(4):
                turn_crank(far / step_length() * 90)
        walk(log_distance() - 110)
        set_bar("f", 44)
        walk(220)
        set_bar("f", 39.4)
        walk(flag_distance())
        """,
        """
        def walk(far):
            for _ in range(10):
                turn_crank(far * 36 / step_length())
        walk(log_distance() - 101)
        set_bar("f", 44)
        walk(205)
        set_bar("f", 38)
        walk(flag_distance())
        """,
    ],
    "find-the-rule": [
        """
        def size_for(height):
            return 67 + (height - 23) / 2
        for _ in range(3):
            set_bar("h", size_for(log_height()))
            turn_crank(360)
            turn_crank(360)
        """,
        """
        def size_for(height):
            size = 67
            for top in range(24, 38, 2):
                if height > top:
                    size += 1
            return size
        for _ in range(3):
            set_bar("h", size_for(log_height()))
            turn_crank(360)
            turn_crank(360)
        """,
    ],
    "pick-a-leg": [
        """
        sizes = [0, 43, 37, 46, 40]
        set_bar("f", sizes[order("leg")])
        for _ in range(4):
            turn_crank(360)
        """,
        """
        sizes = [43, 37, 46, 40]
        place = order("leg")
        place -= 1
        set_bar("f", sizes[place])
        for _ in range(4):
            turn_crank(360)
        """,
    ],
    "the-long-beach": [
        """
        while flag_distance() > 20:
            if 105 < log_distance() <= 150:
                set_bar("h", 55 + log_height() / 2)
            elif 105 < overhang_distance() <= 150:
                set_bar("h", 54 + overhang_room() / 2)
            turn_crank(120)
        """,
        """
        def walk(far):
            end = flag_distance() - far
            while flag_distance() > max(end, 0):
                turn_crank(30)
        while flag_distance() > 0:
            if log_distance() < 120:
                set_bar("h", 55 + log_height() / 2)
                walk(220)
            elif overhang_distance() < 120:
                set_bar("h", 54 + overhang_room() / 2)
                walk(220)
            else:
                walk(5)
        """,
    ],
    "dock-gently": [
        "while flag_distance() > 1:\n    turn_crank(min(360, 2 * flag_distance()))",
        "while flag_distance() > 35:\n    turn_crank(90)\n"
        "while flag_distance() > 2:\n    turn_crank(10)",
        "while flag_distance() > 0.5:\n    turn_crank(flag_distance())",
    ],
    "avoid-a-jam": [
        """
        low, high = 52, 62
        while step_lift() < log_height():
            set_bar("j", (low + high) / 2)
            if would_jam():
                high = bar_length("j")
            else:
                low = bar_length("j")
        for _ in range(4):
            turn_crank(360)
        """,
        """
        while not would_jam():
            set_bar("j", bar_length("j") + 2)
        while would_jam():
            set_bar("j", bar_length("j") - 0.3)
        while flag_distance() > 0:
            turn_crank(360)
        """,
    ],
}


@pytest.mark.parametrize("slug", ANSWERS)
def test_other_right_answers_pass(slug):
    challenge = simulator.load_challenge(document(slug))
    tidy, *others = (
        simulator.replay(challenge, {"python": dedent(text)}).summary()["stars"]
        for text in ANSWERS[slug]
    )
    assert tidy == 3
    assert min(others) >= 2
