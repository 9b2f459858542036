import re
import uuid
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser.workbench_page import WorkbenchPage
from tests.support.clients import Client

NAMES = ["Ada", "Ben", "Cleo", "Dev"]
# The scene is not the subject here, and four of them drawn in software would take minutes.
NO_WEBGL = """{
  const real = HTMLCanvasElement.prototype.getContext;
  HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
    return kind.startsWith("webgl") ? null : real.call(this, kind, ...rest);
  };
}"""


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def banner(page):
    return page.get_by_role("complementary", name="Tournament")


def send_the_reference(server, page):
    """Nobody could work a surprise out in time, so the winner's program comes from the database."""
    code = page.url.split("/")[-2]
    reference = server.python(f"""
        import json
        from versus.models import Round
        document = Round.objects.get(code={code!r}).version.document_text
        print(json.dumps(json.loads(document)["reference"]))
    """)
    with closing(Client(server.url)) as client:
        session = next(c["value"] for c in page.context.cookies() if c["name"] == "sessionid")
        client.cookies.set("sessionid", session, domain=client.base_url.host)
        body = {"id": str(uuid.uuid4()), "program": reference}
        assert client.api("POST", f"rounds/{code}/submissions", body).status_code == 202


def end_the_round(host):
    host.get_by_role("link", name="Open the round").click()
    press(host, "End early")
    press(host, "Yes, do it")
    host.get_by_role("link", name="Back to the tournament").click()


@pytest.mark.slow
def test_a_knockout_of_four_reaches_its_champion(server, new_page):
    host = new_page(reduced_motion="reduce")
    host.add_init_script(NO_WEBGL)
    host.goto("/tournaments/new/")
    host.get_by_label("Your nickname").fill("Host")
    press(host, "Continue")
    host.get_by_label("Title").fill("Friday Cup")
    press(host, "Open the tournament")
    code = host.locator(".tn-code").inner_text()

    players = {name: new_page(reduced_motion="reduce") for name in NAMES}
    # Dev's school blocks websockets.
    players["Dev"].route_web_socket(re.compile("/ws/"), lambda socket: socket.close())
    for name, page in players.items():
        page.add_init_script(NO_WEBGL)
        page.goto("/rounds/")
        page.locator("input[name=code]").fill(code.lower())
        page.keyboard.press("Enter")
        page.get_by_label("Your nickname").fill(name)
        press(page, "Enter the tournament")
    expect(host.get_by_role("heading", name="4 players")).to_be_visible()

    host.get_by_label("Challenge").select_option(label="Neat Short Haircut")
    press(host, "Draw the first stage")
    bracket = host.get_by_role("region", name="Bracket")
    expect(bracket.locator(".tn-name")).to_have_count(4)
    first, second, third, fourth = bracket.locator(".tn-name").all_inner_texts()
    for name, rival in [(first, second), (second, first), (third, fourth), (fourth, third)]:
        expect(players[name].get_by_text(f"You face {rival}.")).to_be_visible()

    # One game is won by the better program, and the other by sending the starter first.
    press(host, "Start the stage")
    benches = {name: WorkbenchPage(page) for name, page in players.items()}
    for name in (fourth, third, first):
        benches[name].press("Submit")
        expect(benches[name].best).to_contain_text(re.compile(r"\d\.\d"))
    expect(banner(players[second])).to_contain_text(f"You face {first}.")
    send_the_reference(server, players[second])
    expect(bracket.locator(".tn-score")).to_have_count(0)
    end_the_round(host)
    expect(bracket.locator(".tn-won .tn-name")).to_have_text([second, fourth])
    expect(bracket).to_contain_text("A tie: the earlier program wins")
    expect(banner(players[second])).to_contain_text(f"You won against {first}!")

    press(host, "Draw the next stage")
    expect(banner(players[second])).to_contain_text(f"You face {fourth}.")
    expect(banner(players[first])).to_contain_text("Play along")
    expect(banner(players["Dev"])).to_contain_text("Final")
    for name in (first, third):
        players[name].close()
    press(host, "Start the stage")
    expect(benches[fourth].button("Run")).to_be_enabled()
    send_the_reference(server, players[fourth])
    end_the_round(host)

    players[second].get_by_role("link", name="See the bracket").click()
    for page in (host, players[second]):
        champion = page.get_by_role("region", name="Champion")
        expect(champion.get_by_role("heading")).to_have_text(fourth)
