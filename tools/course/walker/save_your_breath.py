"""A high step costs air, so it is for high logs only. The question is back to front."""

from tools.course import units
from tools.course.recipe import Note, SensingRecipe, Setting, Slip
from tools.course.walker._beach import hiding, lift_with, shore

WALK = "for _ in range(4):\n    turn_crank(360)"


def raising_if(question: str) -> str:
    return f'if {question}:\n    set_bar("f", 44)\n{WALK}'


def beach(log: int) -> Setting:
    air = {"amount": 195 if log > lift_with() else 105}
    return Setting(shore(460, {"f": (37, 46)}, [(230, log)], air=air))


def build() -> SensingRecipe:
    return SensingRecipe(
        title="Save Your Breath",
        unit=units.IF,
        position=537,
        work="fix",
        brief=(
            "This beast runs on bottled air, and high steps use more. It should raise its step "
            "only when the log is too high for it. But it trips on big logs and runs out of air at "
            "small ones! Find the bug."
        ),
        hints=[
            "Run it on the first two beaches. On which one does bar f change? On which one should "
            "it?",
            "Read the question in the “if” aloud, with the numbers from the first beach. Is it "
            "true or false?",
            "The step must be raised when the height of the log is more than the step lift. Change "
            "the sign.",
        ],
        blocks=["set-bar-length", "turn-crank", "repeat", "if", "sensors", "print"],
        starter=raising_if("log_height() < step_lift()"),
        reference=raising_if("log_height() > step_lift()"),
        settings=hiding(3, *map(beach, (34, 12, 27, 21, 24, 37, 16))),
        concepts=["if", "sensors", "debugging"],
        requires=["if"],
        lazy={"the tallest step always": f'set_bar("f", 46)\n{WALK}', "never raising it": WALK},
        slips=[
            Slip(
                raising_if("log_height() < step_lift()"),
                "The step went up for the small log, and stayed down for the big ones. The "
                "question is the wrong way round.",
            ),
            Slip(
                f'set_bar("f", 44)\n{WALK}',
                "The step went up on every beach, so the air ran out where the log was small. "
                "Raise it only inside the “if”.",
            ),
            Slip(
                WALK,
                "The step never went up. Is your question ever true? Print both sides of it to "
                "see.",
            ),
        ],
        note=Note(
            aim=(
                "Debug a condition by working it out by hand with real values, once for each way "
                "that it can go."
            ),
            mistakes=[
                "Taking the “if” away clears every log, but runs out of air on the beaches with "
                "small ones.",
                "Comparing with a guessed number, such as 25, fails on a hidden log of 24.",
            ],
            question="Which log heights would you choose to test this program, and why those?",
        ),
    )
