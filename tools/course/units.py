"""The course's twelve units, a week each.

A position is the unit's hundred, plus 0 to 29 for an easy opening, 30 to 79 for the middle and 80
to 99 for a stretch. The arm's end in 0 to 3, the cords' in 4 to 6 and the walker's in 7 to 9.
"""

FIRST_MOVES = "First moves"
PLACES_AND_PATHS = "Places and paths"
REPEAT = "Repeat"
VARIABLES = "Variables"
IF = "If"
WHILE = "While"
FOR = "For"
FUNCTIONS = "Functions"
LISTS = "Lists"
PYTHON = "From blocks to Python"
FEEDBACK = "Feedback control"
SHOWPIECES = "Showpieces"

# In order, each with the groups of blocks that it is the first to open.
OPENS: dict[str, tuple[str, ...]] = {
    FIRST_MOVES: (),
    PLACES_AND_PATHS: (),
    REPEAT: (),
    VARIABLES: ("variables", "maths", "sensors", "print"),
    IF: ("if",),
    WHILE: ("while",),
    FOR: ("for",),
    FUNCTIONS: ("functions",),
    LISTS: ("lists",),
    PYTHON: (),
    FEEDBACK: (),
    SHOWPIECES: (),
}


def unit_at(position: int) -> str | None:
    return dict(enumerate(OPENS, start=1)).get(position // 100)


def groups_taught_by(unit: str) -> set[str]:
    so_far = list(OPENS)[: list(OPENS).index(unit) + 1]
    return {group for each in so_far for group in OPENS[each]}
