"""Every recorded release's data still opens, and its API is still honoured."""

import copy
import json
from pathlib import Path
from zipfile import ZipFile

import pytest

from config.api import api
from tests.releases.promises import ApiComparison, losses
from tests.services.stack import running_postgres
from tests.support.processes import product_environment, rigroom
from tests.support.rows import all_rows

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/openapi.json"))
NO_ACCOUNT = ("visitor", "guest")
each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)


def current_api():
    return json.loads(json.dumps(api.get_openapi_schema()))


@each_release
@pytest.mark.parametrize("kept_as", ["database", "backup"])
def test_its_data_opens_whole(release, kept_as, tmp_path):
    env = product_environment(tmp_path, RIGROOM_ALLOWED_HOSTS="testserver")
    if kept_as == "database":
        with ZipFile(release / "data.zip") as archive:
            archive.extractall(tmp_path)
    else:
        rigroom("restore", release / "backup.zip", env=env)
    assert_opens_whole(release, env)


@pytest.mark.slow
@each_release
def test_its_rows_are_migrated_on_postgresql(release, tmp_path):
    """An empty database is brought to the backup's own migrations, filled, and then upgraded."""
    with running_postgres(tmp_path / "postgres.log", "fsync=off") as postgres:
        more = {"RIGROOM_ALLOWED_HOSTS": "testserver", "DATABASE_URL": postgres.url}
        env = product_environment(tmp_path, **more)
        rigroom("restore", release / "backup.zip", env=env)
        assert_opens_whole(release, env)


def assert_opens_whole(release, env):
    rigroom("prepare", env=env)

    recorded = json.loads((release / "answers.json").read_text())
    asking = "import json; from tests.releases.answers import answers_to; "
    asking += f"print(json.dumps(answers_to({recorded['questions']})))"
    answers = json.loads(rigroom("shell", "--verbosity=0", "--command", asking, env=env).stdout)
    assert list(losses(recorded["answers"], answers)) == []

    with ZipFile(release / "backup.zip") as archive:
        counts = json.loads(archive.read("manifest.json"))["rows"]
    stored = all_rows(env)
    if release.name == "0.1":
        assert_all_in_one_school(stored)
    now = {label.replace(".", "_").lower(): len(rows) for label, rows in stored.items()}
    now["django_session"] = now["sessions_session"]
    assert [
        file for file, count in counts.items() if now[file.removesuffix(".jsonl")] < count
    ] == []


def assert_all_in_one_school(stored):
    [school] = stored["accounts.School"]
    assert (school["is_default"], school["retention_months"]) == (True, None)
    accounts = {row["id"] for row in stored["accounts.User"] if row["role"] not in NO_ACCOUNT}
    assert {row["user_id"] for row in stored["accounts.Membership"]} == accounts != set()
    assert {row["school_id"] for row in stored["classrooms.Classroom"]} == {school["id"]}


@each_release
def test_its_api_is_still_honoured(release):
    old = json.loads((release / "openapi.json").read_text())
    assert list(ApiComparison(old, current_api()).breaks()) == []


def test_the_comparison_notices_each_kind_of_break():
    old = current_api()
    new = copy.deepcopy(old)
    schemas = new["components"]["schemas"]
    del new["paths"]["/api/v1/visitors"]
    schemas["ProgramIn"]["required"].append("version")
    del schemas["Score"]["properties"]["final"]
    schemas["Person"]["properties"]["name"]["type"] = "integer"
    found = "\n".join(ApiComparison(old, new).breaks())
    for expected in (
        "visitors is gone",
        "version is now required",
        "final is gone",
        "name changed",
    ):
        assert expected in found
    assert list(losses({"a": [1, {"b": 2}]}, {"a": [1, {"b": 3}], "c": 4})) == [
        "answer.a[1].b was 2 and is 3"
    ]
