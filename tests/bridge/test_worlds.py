"""A sensing program reaches the bridge as the poses of one world."""

from tests.support.people import seed_class, signed_in_client
from tests.support.worlds import FETCH, SLUG, publish_ducks_on, secrets_in


def test_it_is_played_in_the_world_that_is_named(server):
    publish_ducks_on(server)
    teacher = signed_in_client(server, seed_class(server)["teacher"])
    paired = {"Authorization": f"Bearer {teacher.api('GET', 'bridge/pairing').json()['code']}"}

    def send(program, **more):
        body = {"challenge": SLUG, "program": program} | more
        return teacher.api("POST", "bridge/run", body).status_code

    with teacher.socket("/ws/bridge/", additional_headers=paired) as bridge:

        def first_stop():
            poses = (key["pose"] for key in bridge.next("run")["keyframes"])
            return next(pose["x"] for pose in poses if pose["z"] == 0.5)

        bridge.next("paired")
        assert (send(FETCH, world=1), send(FETCH, world=9)) == (404, 404)
        refused_in_the_third = {"python": FETCH["python"] + "print(1 / (x - 1.5))"}
        assert send(refused_in_the_third, world=2) == 422
        assert (send(refused_in_the_third), first_stop()) == (202, 1)
        assert (send(FETCH, world=2), first_stop()) == (202, 1.5)
        assert not secrets_in(bridge.seen)
