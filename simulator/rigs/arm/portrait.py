"""The customer without their hair, as SVG drawn round a head of radius 100 at the origin."""

from typing import Literal

from simulator.rigs.arm.customer import Customer

Mood = Literal["waiting", "hopeful", "delighted", "alarmed"]

INK = "#1f2a44"
LIPS = "#7a2633"
_LINE = 'fill="none" stroke-linecap="round"'
_BROWS: dict[Mood, str] = {
    "waiting": "M-84-3q9 0 16-7M-26-8q10 8 24 8",
    "hopeful": "M-85-5q8-7 17-3M-27-5q12-6 24 1",
    "delighted": "M-85-7q8-9 17-4M-27-8q12-9 24 1",
    "alarmed": "M-85-7q7-9 16-9M-26-14q14-1 23 9",
}
_MOUTHS: dict[Mood, str] = {
    "waiting": f'<path d="M-54 65q14-4 29 2" {_LINE} stroke="{LIPS}" stroke-width="4"/>',
    "hopeful": f'<path d="M-58 59q17 15 40 2" {_LINE} stroke="{LIPS}" stroke-width="4"/>',
    "delighted": (
        f'<path d="M-62 55q22 8 50 2q-5 24-27 23q-19-2-23-25" fill="{LIPS}"/>'
        '<path d="M-58 57q20 6 42 2l-3 6q-19 4-36-2" fill="#fff"/>'
        '<path d="M-49 76q11-9 23 0q-11 7-23 0" fill="#ff8a8a"/>'
    ),
    "alarmed": f'<ellipse cx="-39" cy="68" rx="10" ry="10" fill="{LIPS}"/>',
}


def mix(colour: str, other: str, share: float) -> str:
    """`colour` moved `share` (0 to 1) of the way to `other`."""
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def _shadow(colour: str, share: float = 0.2) -> str:
    return mix(colour, "#4a1420", share)


def shoulders(customer: Customer) -> str:
    """The neck and the cape, which runs off the bottom of the picture."""
    cape = customer.cape
    return (
        f'<path d="M-38 98C-120 106-158 130-178 215l-30 600h440L190 215C170 126 126 102 50 92z"'
        f' fill="{cape}"/>'
        f'<path d="M50 92C126 102 170 126 190 215l42 600h-90L128 215C120 150 96 116 50 92"'
        f' fill="{_shadow(cape, 0.16)}"/>'
        f'<path d="M-52 124q-38 24-50 90M-8 132q-10 30-10 84M42 126q26 30 32 90" {_LINE}'
        f' stroke="{mix(cape, "#ffffff", 0.35)}" stroke-width="6"/>'
        f'<path d="M-32 70h78v34q-40 22-78 2z" fill="{_shadow(customer.skin, 0.28)}"/>'
        '<path d="M-39 97q42 24 92-5l5 13q-52 32-102 5z" fill="#fff"/>'
    )


def head(customer: Customer, mood: Mood) -> str:
    skin = customer.skin
    blush = mix(skin, "#ff5a5a", 0.35)
    parts = [
        f'<circle r="100" fill="{_shadow(skin, 0.13)}"/>',
        f'<path d="M0-100A100 100 0 0 0-10 99.5A84 102 0 0 0 0-100" fill="{skin}"/>',
        f'<g fill="{blush}"><ellipse cx="-78" cy="44" rx="8" ry="7"/>',
        '<ellipse cx="6" cy="49" rx="15" ry="9"/></g>',
        _eye(-74, 18, 11),
        _eye(-15, 22, 15),
        f'<path d="{_BROWS[mood]}" {_LINE} stroke="{_shadow(customer.hair_color, 0.4)}"'
        ' stroke-width="4.5"/>',
        f'<path d="M-52 30q-14 14 4 16" {_LINE} stroke="{_shadow(skin, 0.35)}"'
        ' stroke-width="3.5"/>',
        _MOUTHS[mood],
    ]
    if customer.freckles:
        parts.append(
            f'<path d="M-80 40h.1m7 3h.1m-5 4h.1M-4 45h.1m10-1h.1m-4 7h.1m11-3h.1" {_LINE}'
            f' stroke="{_shadow(skin, 0.45)}" stroke-width="3"/>'
        )
    if customer.glasses:
        parts.append(
            f'<g {_LINE} stroke="{INK}" stroke-width="4">'
            '<ellipse cx="-78" cy="19" rx="19" ry="19"/>'
            '<ellipse cx="-16" cy="23" rx="25" ry="20"/><path d="M-59 17q9-5 18 2M9 20L80 2"/></g>'
        )
    return "".join(parts)


def ear(customer: Customer) -> str:
    return (
        f'<ellipse cx="91" cy="16" rx="17" ry="19" fill="{customer.skin}"/>'
        f'<path d="M86 12q8-10 13 0q2 10-9 14" {_LINE} stroke="{_shadow(customer.skin, 0.3)}"'
        ' stroke-width="3.5"/>'
    )


def _eye(x: int, y: int, width: int) -> str:
    return (
        f'<ellipse cx="{x}" cy="{y}" rx="{width}" ry="13" fill="#fff"/>'
        f'<ellipse cx="{x + 2}" cy="{y}" rx="{width * 0.62:.1f}" ry="8.5" fill="{INK}"/>'
        f'<circle cx="{x - 1}" cy="{y - 3}" r="2.6" fill="#fff"/>'
    )
