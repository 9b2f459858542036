"""The gripper's sample for the rig contract: a challenge and two programs that change the world."""

from simulator import blank_document
from simulator.rigs.cords.rooms import grip, make_world, move_by, move_to, piece, release, thing
from tests.simulator.support import program


def room(furniture=(), things=(), **more):
    return blank_document("cords") | {"world": make_world(furniture, things, **more)}


CHALLENGE = room(
    [piece("table", (3, 2.5), 1, 1, 0.7)],
    [thing("teddy", (1, 1), (3, 2.5)), thing("ball", (3, 0.5))],
)
_FETCH = [move_to(1, 1, 0.5), grip(), move_by(0, 0, 0.7), move_to(3, 2.5, 1.2), release()]
COMPLETED = program(*_FETCH)
REFUSED = program(*_FETCH, move_to(3, 0.5, 0.5), grip(), move_to(3, 2.5, 0.5))
