import pytest
from playwright.sync_api import expect

from tests.browser.round_page import RoundPage, without_3d
from tests.support.programs import HAIRCUT

pytestmark = pytest.mark.slow

SLY = "<img src=x>"


def test_a_host_and_three_players_play_a_round(new_page):
    def computer():
        return RoundPage(without_3d(new_page(reduced_motion="reduce")))

    host, ada, ben, cy = (computer() for _ in range(4))
    # Ben's school blocks websockets.
    ben.page.route_web_socket("**/ws/**", lambda socket: socket.close())
    code = host.host("Host", HAIRCUT)
    ada.join(code, "Ada")
    ben.join(code.lower(), SLY)
    expect(host.players.locator("bdi")).to_have_text(["Ada", SLY])
    expect(ada.page.get_by_text("The highest score wins")).to_be_visible()
    host.players.last.get_by_role("button").click()
    host.page.get_by_label("Nickname").fill("Ben")
    host.press("Rename")
    expect(ben.page.get_by_role("heading", name="You are in, Ben!")).to_be_visible()

    host.press("Start")
    ada.wait_to_play()
    ada.press("Submit")
    expect(host.page.get_by_text("1 of 2 have submitted")).to_be_visible()

    # Cy joins late, spoils the starter, and carries on from another computer.
    cy.join(code, "Cy")
    cy.wait_to_play()
    with cy.page.expect_response(lambda r: "/workspace" in r.url and r.request.method != "GET"):
        cy.set_number(1, 7)
    cy.page.get_by_text("Changing computer?").click()
    return_code = cy.page.locator(".round-return .code").text_content()
    cy.page.close()
    cy = computer()
    cy.enter_code(return_code)
    cy.wait_to_play()
    expect(cy.blocks.nth(1).locator("> .blocklyInputField").first).to_have_text("7")

    # Neither Ben nor Cy presses Submit.
    ben.wait_to_play()
    host.end_early()
    expect(host.standings).to_have_text(["Ada", "Ben", "Cy"])
    expect(host.page.get_by_text("Nothing sent")).to_have_count(0)
    expect(host.podium.first).to_contain_text("Ada")
    gold, silver = (host.podium.nth(place).bounding_box() for place in (0, 1))
    assert silver["x"] + silver["width"] <= gold["x"]
    expect(ben.page.get_by_text("Your place: 2 of 3")).to_be_visible()

    expect(ben.button("Watch")).to_have_count(1)
    host.page.get_by_label("Players may study").check()
    expect(ben.button("Watch")).to_have_count(3)
    host.press("Replay the top programs")
    expect(host.page.get_by_role("region", name="Ben").get_by_role("slider")).to_be_visible()

    host.press("Rematch")
    expect(ada.page.get_by_role("heading", name="You are in, Ada!")).to_be_visible()
    expect(host.players.locator("bdi")).to_have_text(["Ada", "Ben", "Cy"])
