"""Light loads go on shelves so tall that a heavy one would overload a cord on its way up."""

from simulator.rigs.cords.rooms import make_world, piece, thing
from tools.course import units
from tools.course.cords._bedroom import ALL_MOVES
from tools.course.recipe import Note, SensingRecipe, Setting, Slip


def room(mass_kg: float, height: float, hidden: bool = False) -> Setting:
    """Each shelf is cleared by a lift that stops anywhere from 150 N to the limit."""
    shelf = piece("shelf", (2, 2), 0.6, 0.6, height)
    weight = thing("weight", (2, 1), mass_kg=mass_kg)
    return Setting(make_world([shelf], [weight], (2, 1, 1), sensorRange=0.5), hidden=hidden)


def lifting(*lift: str) -> str:
    land = ["move_by(0, 1, 0)", "while height_below() == 0:", "    move_by(0, 0, -0.1)"]
    return "\n".join(["move_to(2, 1, 0.5)", "grip()", *lift, *land, "release()"])


def until(newtons: float, step: float = 0.1, cord: str = "A") -> str:
    return lifting(f'while tension("{cord}") < {newtons}:', f"    move_by(0, 0, {step})")


def build() -> SensingRecipe:
    return SensingRecipe(
        title="As High as You Dare",
        unit=units.FEEDBACK,
        position=1104,
        work="modify",
        concepts=["feedback", "while", "sensors"],
        requires=["feedback", "while"],
        brief=(
            "Light weights go on tall shelves, but a heavy one would overload the cords up there. "
            "Let the cords decide! Replace the lift to z 2.2: go up 0.1 m at a time, while cord A "
            "pulls less than 160 N."
        ),
        hints=[
            "Run it in each world and watch cord A in Readings. The higher the weight, the harder "
            "it pulls.",
            "The loop that lands the weight measures, takes a small step and measures again. The "
            "lift can do the same.",
            "After the grip, “repeat while” tension in cord A < 160. Inside it, move by z 0.1. "
            "Take out the move to z 2.2.",
        ],
        blocks=[*ALL_MOVES, "while", "sensors", "print"],
        starter=lifting("move_to(2, 1, 2.2)"),
        reference=until(160),
        lazy={"one safe height": lifting("move_to(2, 1, 1.7)")},
        slips=[
            Slip(
                until(200),
                "A cord reached its limit before the loop could stop. Stop earlier, to leave room "
                "for one more step. Cords A and B pull hardest here.",
            ),
            Slip(
                lifting('while tension("A") > 160:', "    move_by(0, 0, 0.1)"),
                "The weight never went up. The loop must go on while the tension is less than "
                "160, not more.",
            ),
        ],
        settings=[
            room(28, 0.7),
            room(13, 1.85),
            room(20, 1.35),
            room(16, 1.65, True),
            room(24, 1.05, True),
            room(26, 0.9, True),
            room(18, 1.5, True),
        ],
        note=Note(
            aim="Feedback: act a little, measure what that did, and stop with a margin to spare.",
            mistakes=[
                "Looping until 200 N. The step that would pass the limit is refused first.",
                "Watching cord C or D, which are further away and pull less.",
                "Hunting for one height that suits every world. There is none.",
            ],
            question="Why stop at 160 N, when the cords can take 200? How could you go nearer?",
        ),
    )
