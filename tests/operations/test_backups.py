import zipfile

import pytest

from tests.services.stack import Stack
from tests.support.clients import Client
from tests.support.processes import product_environment, rigroom, wait_until
from tests.support.programs import HAIRCUT, REFERENCE, STARTER
from tests.support.rows import all_rows
from tests.support.worlds import ALMOST, SLUG, publish_ducks_on, secrets_in

pytestmark = pytest.mark.slow


def scores_of(client):
    attempts = client.api("GET", f"challenges/{HAIRCUT}/attempts").json()["items"]
    return [
        attempt["result"] and round(attempt["result"]["score"]["final"]) for attempt in attempts
    ]


def latest_in_python(client):
    return client.api("GET", f"challenges/{SLUG}/attempts").json()["items"][0]


def test_a_running_laptop_is_backed_up_restored_and_carried_to_postgresql(own_server, tmp_path):
    own_server.manage("demo")
    client = Client(own_server.url)
    client.submit(REFERENCE)
    wait_until(lambda: scores_of(client) == [100], "the score")
    publish_ducks_on(own_server)
    client.submit({"python": "# 王\t\u2028\r\n" + ALMOST["python"]}, SLUG).raise_for_status()
    wait_until(lambda: latest_in_python(client)["result"], "the score in every world")
    in_python = latest_in_python(client)
    backup = tmp_path / "backup.zip"
    own_server.manage("backup", backup)
    rows = all_rows(own_server.env)
    assert len(rows["challenges.Attempt"]) > 10

    client.submit(STARTER)
    assert "--replace" in rigroom("restore", backup, env=own_server.env, check=False).stderr
    wait_until(lambda: scores_of(client) == [90, 100], "the later score")
    assert "before-restore" in own_server.manage("restore", backup, "--replace")
    assert scores_of(client) == [100]

    key = (own_server.data_dir / "secret-key").read_text()
    with Stack(tmp_path) as stack:
        stack.start_storage(RIGROOM_SECRET_KEY=key)
        rigroom("restore", backup, env=stack.env)
        assert all_rows(stack.env) == rows

        stack.start_worker()
        moved = Client(stack.start_web().url)
        moved.cookies = client.cookies
        assert latest_in_python(moved) == in_python
        assert secrets_in(moved.api("GET", f"challenges/{SLUG}/worlds/1").json())
        assert moved.api("GET", f"challenges/{SLUG}/worlds/3").status_code == 404
        moved.submit(STARTER)
        wait_until(lambda: scores_of(moved) == [90, 100], "a score on PostgreSQL")
        assert "rows" in rigroom("backup", tmp_path / "served.zip", env=stack.env).stdout


def test_an_older_installation_is_backed_up_before_its_upgrade_and_that_backup_opens(tmp_path):
    env = product_environment(tmp_path / "data")
    rigroom("migrate", "accounts", "0001", env=env)
    add_teacher = (
        "from operations.backups.tables import applied_migrations, tables_after\n"
        "old = {model.__name__: model for model in tables_after(applied_migrations())}\n"
        "old['User']._base_manager.create(role='teacher', name='Åse')"
    )
    rigroom("shell", "--command", add_teacher, env=env)

    assert "backed up" in rigroom("prepare", env=env).stdout
    [backup] = (tmp_path / "data/backups").iterdir()
    upgraded = all_rows(env)

    rigroom("restore", backup, "--replace", env=env)
    restored = all_rows(env)
    assert [user["name"] for user in restored["accounts.User"]] == ["Åse"]
    assert restored["accounts.User"] == upgraded["accounts.User"]

    damaged = tmp_path / "damaged.zip"
    with zipfile.ZipFile(backup) as whole, zipfile.ZipFile(damaged, "w") as copy:
        for name in whole.namelist():
            copy.writestr(name, b"" if name == "accounts_user.jsonl" else whole.read(name))
    (tmp_path / "half.zip").write_bytes(backup.read_bytes()[:200])
    for file in (damaged, tmp_path / "half.zip"):
        done = rigroom("restore", file, "--replace", env=env, check=False)
        assert "is not a whole Rigroom backup" in done.stderr
    assert all_rows(env) == restored


def test_migrating_by_hand_backs_up_first_too(tmp_path):
    env = product_environment(tmp_path)
    assert "backed up" not in rigroom("migrate", "accounts", "0001", env=env).stdout
    assert rigroom("migrate", "accounts", "0002", env=env).stdout.count("backed up") == 1
    assert len(list(tmp_path.glob("backups/*-before-upgrade.zip"))) == 1
