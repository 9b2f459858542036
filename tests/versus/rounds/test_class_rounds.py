import json

from challenges.models import Attempt
from classrooms.class_data import class_parts
from tests.support.people import make_class
from tests.support.programs import HAIRCUT, STARTER
from tests.support.rounds import Person, begin, finish, submit


def test_a_teacher_hosts_for_a_class_and_its_data_follows_the_class(host):
    classroom = make_class(host.user, ["Amy"])
    form = {"challenge": HAIRCUT, "minutes": 5, "ranking": "score", "classroom": classroom.id}
    address = host.client.post("/rounds/new/", form | {"pulls_in_class": "on"}).url
    path, amy = address.strip("/"), Person("", user=classroom.enrolments.get().student)
    assert address in host.client.get(f"/classes/{classroom.id}/rounds/").content.decode()
    assert address in amy.client.get("/").content.decode()
    parts = [part for part in class_parts() if part.name.startswith("round")]

    def exported():
        return json.dumps([part.export(row) for part in parts for row in part.rows(classroom)])

    begin(host, path)
    submit(amy, path, STARTER)
    assert "jointId" not in exported()
    finish(path)
    assert "jointId" in exported()
    for part in reversed(parts):
        part.rows(classroom).delete()
    assert not Attempt.objects.exists()
    assert host.api("GET", path).status_code == 404
