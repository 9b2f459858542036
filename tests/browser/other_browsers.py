"""Debian's Firefox and WebKitGTK, through WebDriver. Playwright drives only its own builds."""

import os
from contextlib import contextmanager

from selenium import webdriver
from selenium.common import StaleElementReferenceException
from selenium.webdriver.remote.client_config import ClientConfig
from selenium.webdriver.remote.remote_connection import RemoteConnection
from selenium.webdriver.support.wait import WebDriverWait

from tests.services.stack import accepts_connections, find_program
from tests.support.processes import Process, free_port

TIMEOUT_S = 60


@contextmanager
def _screen(folder):
    """Gives its name. Neither browser has WebGL without one."""
    log = folder / "screen.log"

    def number():
        return next((line for line in log.read_text().splitlines() if line.isdigit()), None)

    # It picks a free number, and prints that when it is ready.
    command = [find_program("Xvfb"), "-displayfd", 1, "-screen", 0, "1280x900x24"]
    with Process([*command, "-nolisten", "tcp"], log, is_ready=number):
        yield f":{number()}"


@contextmanager
def _driven(command, port, options, folder, **environment):
    env = os.environ | dict.fromkeys(["HOME", "XDG_RUNTIME_DIR"], str(folder)) | environment
    env |= {"NO_AT_BRIDGE": "1", "DBUS_SESSION_BUS_ADDRESS": "disabled:", "GDK_BACKEND": "x11"}
    log, url = folder / "driver.log", f"http://127.0.0.1:{port}"
    # Ending the driver's process group ends the browser, even one that no longer answers.
    with (
        _screen(folder) as screen,
        Process(
            command, log, env=env | {"DISPLAY": screen}, is_ready=lambda: accepts_connections(port)
        ),
    ):
        driver = webdriver.Remote(
            RemoteConnection(client_config=ClientConfig(url)), options=options
        )
        driver.set_window_rect(0, 0, 1280, 850)
        yield driver


def firefox(folder):
    port = free_port()
    options = webdriver.FirefoxOptions()
    options.binary_location = find_program("firefox-esr")
    # Or it would ask its maker's servers for settings. The variable lets this address stand.
    options.set_preference("services.settings.server", "data:,#remote-settings-dummy/v1")
    options.set_preference("webgl.force-enabled", True)
    command = [find_program("geckodriver"), "--port", port, "--websocket-port", free_port()]
    command += ["--profile-root", folder]
    return _driven(command, port, options, folder, MOZ_REMOTE_SETTINGS_DEVTOOLS="1")


def webkit(folder):
    port = free_port()
    command = [find_program("WebKitWebDriver"), f"--port={port}"]
    return _driven(command, port, webdriver.WebKitGTKOptions(), folder)


class Visitor:
    """Waits for each thing before it touches it."""

    def __init__(self, driver):
        self.driver = driver

    def until(self, condition, what):
        waiting = WebDriverWait(self.driver, TIMEOUT_S, 0.1, [StaleElementReferenceException])
        return waiting.until(lambda _driver: condition(), f"Gave up waiting for {what}")

    def find(self, selector, text=""):
        """The first that is in sight and enabled, and has the text."""
        script = """return [...document.querySelectorAll(arguments[0])].find((one) =>
            one.getClientRects().length && !one.disabled && one.ariaDisabled !== "true" &&
            one.textContent.includes(arguments[1]) && document.readyState === "complete")"""
        return self.until(
            lambda: self.driver.execute_script(script, selector, text), f"{selector} {text}"
        )

    def click(self, selector, text=""):
        self.until(lambda: self.find(selector, text).click() or True, f"a click on {selector}")

    def box(self, selector):
        script = "return arguments[0].getBoundingClientRect().toJSON()"
        return self.driver.execute_script(script, self.find(selector))

    def drag(self, *points):
        """With one point, a click there."""
        actions = webdriver.ActionChains(self.driver, duration=50)
        pointer = actions.w3c_actions.pointer_action
        pointer.move_to_location(*points[0]).pointer_down()
        for point in points[1:]:
            pointer.move_to_location(*point)
        pointer.pointer_up()
        actions.perform()
