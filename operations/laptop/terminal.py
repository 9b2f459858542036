"""Giving the class's address in the terminal, and again whenever it changes."""

import io
import sys
import threading
import time
from collections.abc import Callable

import segno

from operations.laptop import network

LOOK_EVERY_S = 2

Say = Callable[[str], None]


def invite_class(say: Say, *, follow: bool) -> None:
    addresses = network.class_addresses()
    _invite(addresses, say)
    if follow:
        threading.Thread(target=_follow, args=[addresses, say], name="network", daemon=True).start()


def _invite(addresses: list[str], say: Say) -> None:
    if not addresses:
        say("This computer is on no network, so a class cannot connect yet.")
        return
    drawing = io.StringIO()
    # Half blocks make it half the size, where the terminal's encoding has them.
    segno.make_qr(addresses[0]).terminal(
        drawing, compact="utf" in (sys.stdout.encoding or "").lower()
    )
    say(f"{drawing.getvalue()}Your class connects at {' or '.join(addresses)}")


def _follow(shown: list[str], say: Say) -> None:
    given = shown[:1]
    while True:
        time.sleep(LOOK_EVERY_S)
        try:
            addresses = network.class_addresses()
        except OSError:
            # Adapters come and go while a laptop wakes.
            continue
        if addresses[:1] == shown[:1]:
            continue
        if addresses and given and given[0] not in addresses:
            network.note_move()
            say("This computer's address has changed. Give your class the new one.")
        shown, given = addresses, addresses[:1] or given
        _invite(addresses, say)
