"""A class with an open assignment on a real server, and a script's view of its wall."""

import json

from tests.support.programs import HAIRCUT


def seed_lesson(server, names, slug=HAIRCUT):
    """As `seed_class`, with `assignment`, each student's `tile`, and a `stranger` who teaches."""
    lesson = server.python(f"""
        import json
        from challenges.catalogue.entries import find_version
        from tests.support.assignments import make_assignment
        from tests.support.people import make_class, make_person, session_of

        def described(user, **more):
            return dict(id=str(user.id), name=user.name, session=session_of(user), **more)

        teacher = make_person("teacher", "Sample Teacher")
        classroom = make_class(teacher, {list(names)!r})
        rows = classroom.enrolments.order_by("id")
        print(json.dumps(dict(
            id=classroom.id,
            assignment=make_assignment(classroom, [find_version({slug!r})]).id,
            teacher=described(teacher),
            stranger=described(make_person("teacher", "Other Teacher")),
            students=[described(row.student, tile=row.id) for row in rows],
        )))
    """)
    context = f"assignment:{lesson['assignment']}"
    return lesson | {
        "context": context,
        "bench": f"/ws/challenges/{slug}/?context={context}",
        "wall": f"/ws/classes/{lesson['id']}/wall/",
    }


class WallView:
    """Applies a wall socket's messages as the browser does."""

    def __init__(self, socket):
        self.socket = socket
        snapshot = socket.next("wall")
        assert snapshot["seq"] == 1
        self.seq, self.is_paused = 1, snapshot["isPaused"]
        self.tiles = {tile["id"]: tile for tile in snapshot["tiles"]}

    def until(self, holds):
        while not holds():
            change = json.loads(self.socket.connection.recv(60))
            assert (change["type"], change["seq"]) == ("change", self.seq + 1)
            self.seq, self.is_paused = change["seq"], change["isPaused"]
            self.tiles |= {tile["id"]: tile for tile in change["tiles"]}
            for tile_id in change["removed"]:
                del self.tiles[tile_id]

    def work(self, student):
        return self.tiles[student["tile"]]["work"] or {}
