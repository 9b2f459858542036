"""The arm's sample for the rig contract: a challenge and two programs that change the world."""

from tests.simulator.support import cases, document

CHALLENGE = document()
_CUTTING = [case for case in cases("tall-arm") if case["expect"].get("cut")]
COMPLETED = next(c["program"] for c in _CUTTING if c["expect"]["outcome"] == "completed")
REFUSED = next(c["program"] for c in _CUTTING if c["expect"]["outcome"] == "refused")
