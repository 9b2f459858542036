"""A teacher's browser, the server, the bridge, Mosquitto and the simulated device, all real."""

import re
import sys
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import browser, new_page  # noqa: F401 (fixtures)
from tests.browser.workbench_page import WorkbenchPage
from tests.services.stack import accepts_connections, find_program
from tests.support.people import seed_class, sign_in_page, signed_in_client
from tests.support.processes import Process, free_port, rigroom
from tests.support.programs import HAIRCUT, INTO_THE_HEAD, STARTER, move, program


@pytest.mark.slow
def test_a_teacher_sends_stops_and_loses_a_device(server, new_page, tmp_path):  # noqa: F811
    port = free_port()
    (tmp_path / "conf").write_text(f"listener {port} 127.0.0.1\nallow_anonymous true\n")
    arguments = ["bridge", "--broker", f"mqtt://127.0.0.1:{port}", "--profile", "sample"]
    people = seed_class(server, ["Ada"])
    teacher = signed_in_client(server, people["teacher"])

    def send(client, sent):
        return client.api("POST", "bridge/run", {"challenge": HAIRCUT, "program": sent}).status_code

    with ExitStack() as running:

        def start(name, *more):
            command = [sys.executable, "manage.py", *arguments, *more]
            return running.enter_context(Process(command, tmp_path / name, env=server.env))

        running.enter_context(
            Process(
                [find_program("mosquitto"), "-c", tmp_path / "conf"],
                tmp_path / "broker",
                is_ready=lambda: accepts_connections(port),
            )
        )
        wrong = ["--server", server.url, "--code", "wrong"]
        assert "code is wrong" in rigroom(*arguments, *wrong, env=server.env, check=False).stdout

        page = sign_in_page(new_page(reduced_motion="reduce"), server, people["teacher"])
        bench = WorkbenchPage(page).open()
        bench.press("Real machine")
        panel = page.get_by_role("region", name="Real machine")
        start("bridge", *re.findall(r"\S+", panel.get_by_role("textbox").input_value())[-4:])
        expect(panel).to_contain_text("the device is silent")
        scene = page.locator("canvas[data-standing]")
        without_ghost = scene.screenshot()
        device = start("device", "--simulate")
        expect(panel).to_contain_text("The device is ready.")
        assert scene.screenshot() != without_ghost

        assert send(signed_in_client(server, people["students"][0]), STARTER) == 403
        assert send(teacher, INTO_THE_HEAD) == 422
        assert send(teacher, program(move("wrist", 100))) == 202
        expect(panel).to_contain_text("needs servo s4 at 195°")

        with teacher.socket() as socket:
            socket.next("state")
            assert send(teacher, program(move("shoulder", 72))) == 202
            socket.next("device", note="Finished.")
            assert socket.next("device")["pose"]["shoulder"] == 72

        bench.press("Send to the device")
        expect(panel).to_contain_text("moving")
        bench.press("Halt it")
        expect(panel).to_contain_text("Stopped.")

        bench.press("Send to the device")
        expect(panel).to_contain_text("moving")
        device.kill()
        expect(panel).to_contain_text("Halted: the device went silent.")
