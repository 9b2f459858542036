"""`python -m tests.releases.freeze NAME` records this release's data and API in a folder here.

Never run it again for a release that is out: those files are what later releases are held to.
"""

import json
import os
import subprocess
import sys
import tempfile
import uuid
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import django

from tests.support.processes import ROOT
from tests.support.programs import HAIRCUT, INTO_THE_HEAD, REFERENCE, STARTER

BLOCKS = {
    "format": 2,
    "program": [{"id": "a", "type": "wait", "fields": {"durationMs": "250"}}],
    "loose": [],
}


# Of the privacy tests' world, which has one of everything. None of these changes with the clock.
ASKED_OF_THE_WORLD = [
    ("owner", "challenges/own?context=assignment:{task}"),
    ("owner", "challenges/own/workspace?{owners_work}"),
    ("owner", "challenges/own/attempts?context=assignment:{task}"),
    ("owner", "workspace-copies/{copy}"),
    ("owner", "projects/{project}"),
    ("owner", "challenges/{shown_slug}?context=gallery"),
    ("teacher", "attempts/{attempt}"),
    ("teacher", "classes/{room}/feedback/{task}/{seat}"),
    ("teacher", "classes/{room}/wall/{seat}/comments"),
    ("teacher", "drafts/{draft}/worlds"),
    ("host", "rounds/{over}"),
    ("far_student", "me"),
]


def one_of_everything():
    from django.test.utils import setup_test_environment

    from accounts.models import OneTimeLink
    from tests.privacy import asking, world

    setup_test_environment()
    OneTimeLink.objects.all().delete()
    school = asking.Asker(world.build())
    return [
        (school.names[role], school.fill(f"/api/v1/{path}", role))
        for role, path in ASKED_OF_THE_WORLD
    ]


def fill():
    """Returns the questions, as (person's id, path), whose answers must not change."""
    from django.core.management import call_command

    from challenges.models import Challenge
    from classrooms.models import Classroom
    from tests.support.tournaments import Cup

    call_command("prepare")
    Challenge.objects.exclude(slug=HAIRCUT).delete()
    call_command("demo")
    enrolment = Classroom.objects.get().enrolments.filter(student__attempts__isnull=False).first()
    cup = Cup("knockout", ["Sample A", "Sample B", "Sample C"])
    while not cup.board["champion"]:
        names = sorted(name for game in cup.draw() for name in game)
        cup.start()
        cup.send(**dict(zip(names, [REFERENCE, STARTER, INTO_THE_HEAD], strict=False)))
        cup.close()
    player = cup.players["Sample A"]
    edit = {"person": player.user.id, "baseRevision": 0, "writer": uuid.uuid4(), "sequence": 1}
    workspace = f"/api/v1/challenges/{HAIRCUT}/workspace"
    assert player.put(workspace, edit | {"blocks": BLOCKS}, "application/json").status_code == 200
    attempt = enrolment.student.attempts.first()
    return [
        (player.user.id, workspace),
        (player.user.id, f"/api/v1/rounds/{cup.round.code}"),
        (player.user.id, f"/api/v1/{cup.path}"),
        (enrolment.classroom.teachers.get().id, f"/api/v1/attempts/{attempt.id}"),
        (enrolment.student_id, f"/api/v1/challenges/{HAIRCUT}?version=1"),
        *one_of_everything(),
    ]


def record_import_paths(name):
    with (Path(__file__).parent / "import_paths_of" / f"{name}.json").open("w") as record:
        command = [sys.executable, "-m", "tests.releases.import_paths", ROOT]
        subprocess.run(command, stdout=record, check=True)


def main(name):
    folder = Path(__file__).parent / name
    folder.mkdir()
    with tempfile.TemporaryDirectory() as data:
        os.environ |= {
            "DJANGO_SETTINGS_MODULE": "config.settings",
            "RIGROOM_DATA_DIR": data,
            "RIGROOM_ALLOWED_HOSTS": "testserver",
            "RIGROOM_SECRET_KEY": "only-for-tests",
        }
        django.setup()
        from django.core.management import call_command
        from django.db import connection

        from config.api import api
        from tests.releases.answers import answers_to

        questions = [[str(person), path] for person, path in fill()]
        answers = {"questions": questions, "answers": answers_to(questions)}
        (folder / "answers.json").write_text(json.dumps(answers, separators=(",", ":")))
        (folder / "openapi.json").write_text(json.dumps(api.get_openapi_schema(), indent=1))
        record_import_paths(name)
        call_command("backup", folder / "backup.zip")
        connection.cursor().execute("VACUUM")
        connection.close()
        with ZipFile(folder / "data.zip", "w", ZIP_DEFLATED) as archive:
            archive.write(Path(data) / "rigroom.sqlite3", "rigroom.sqlite3")


if __name__ == "__main__":
    main(sys.argv[1])
