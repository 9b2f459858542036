"""Well-known legs. `python -m tools.walker_presets` copies them to the front end."""

from typing import Any

from simulator.rigs.walker.linkage.model import Linkage, load_linkage

_SIDES = {"<": "left", ">": "right"}


def _leg(name: str, fixed: list[dict[str, Any]], sides: str, **bars: tuple[str, float]) -> Linkage:
    """The first bar is the crank, and the last of `sides` (such as `C< D>`) is the foot."""
    crank, *rest = (
        {"id": bar, "pins": list(pins), "length": length} for bar, (pins, length) in bars.items()
    )
    free = [{"id": pin[0], "side": _SIDES[pin[1]]} for pin in sides.split()]
    parts = {"fixed": fixed, "crank": crank, "free": free, "bars": rest, "foot": free[-1]["id"]}
    return load_linkage({"format": 1, "name": name, **parts})


def _frame(a: float, rise: float) -> list[dict[str, Any]]:
    axle = {"id": "M", "x": a, "y": rise, "xName": "a", "yName": "l"}
    return [{"id": "A", "x": 0, "y": 0}, axle]


PRESETS: dict[str, Linkage] = {
    "jansen": _leg(
        "Jansen's leg",
        _frame(38, 7.8),
        "C> D< F< E> H>",
        m=("MB", 15),
        j=("BC", 50),
        b=("AC", 41.5),
        d=("AD", 40.1),
        e=("CD", 55.8),
        k=("BF", 61.9),
        c=("AF", 39.3),
        f=("DE", 39.4),
        g=("EF", 36.7),
        h=("EH", 65.7),
        i=("FH", 49),
    ),
    # B, C and H lie on one straight coupler, 5 long.
    "chebyshev": _leg(
        "Chebyshev's lambda",
        _frame(-2, 0),
        "C< H<",
        m=("MB", 1),
        j=("BC", 2.5),
        b=("AC", 2.5),
        h=("BH", 5),
        i=("CH", 2.5),
    ),
    "four-bar": _leg(
        "Four-bar",
        _frame(18, -11),
        "C< H<",
        m=("MB", 12),
        j=("BC", 48),
        b=("AC", 46),
        h=("BH", 81),
        i=("CH", 65),
    ),
    # The optimised dimensions, and the pins' letters, from http://boim.com/Walkin8r/Klann.html
    "klann": _leg(
        "Klann's leg",
        [
            {"id": "A", "x": 0, "y": 0},
            {"id": "B", "x": -38.8, "y": -12.5, "xName": "Bx", "yName": "By"},
            {"id": "D", "x": -14.6, "y": 41.9, "xName": "Dx", "yName": "Dy"},
        ],
        "H> F> E> G<",
        m=("AC", 17.5),
        ch=("CH", 38.8),
        bh=("BH", 23.7),
        cf=("CF", 73.4),
        fh=("FH", 35.2),
        de=("DE", 34.1),
        ef=("EF", 57.7),
        eg=("EG", 111.7),
        fg=("FG", 59),
    ),
}
