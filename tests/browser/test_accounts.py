import re

from playwright.sync_api import expect


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def follow(page, name):
    page.get_by_role("link", name=name, exact=True).first.click()


def test_from_the_first_start_to_students_signed_in(own_server, new_page, tmp_path):
    teacher = new_page(base_url=own_server.url, timezone_id="Europe/Dublin", device_scale_factor=2)
    teacher.goto(re.search(r"/sign-in/link/\S+", own_server.output())[0])
    teacher.get_by_label("Your name").fill("Sample Teacher")
    teacher.get_by_label("Email address").fill("teacher@example.org")
    for label in ("New password", "The same password again"):
        teacher.get_by_label(label).fill("walking-on-the-beach")
    press(teacher, "Create account")
    expect(teacher.get_by_label("Time zone")).to_have_value("Europe/Dublin")
    teacher.get_by_label("Class name").fill("7B")
    press(teacher, "Create class")
    teacher.get_by_label("Given name").fill("Ada")
    teacher.get_by_label("Family name").fill("Lovell")
    press(teacher, "Add")
    follow(teacher, "Print login cards")
    card = teacher.locator(".login-card")
    expect(card).to_contain_text("Ada Lovell")
    code, secret = card.locator(".code").all_inner_texts()
    card.screenshot(path=(photo := tmp_path / "card.png"))

    # Another name for the server than the one on the card.
    student = new_page(base_url=own_server.url.replace("127.0.0.1", "localhost"))
    who = student.locator(".who")
    student.goto("/sign-in/")
    student.get_by_label("Class code").fill(code.lower())
    press(student, "Next")
    follow(student, "Ada L.")
    student.get_by_label("Your secret").fill(secret)
    press(student, "Sign in")
    expect(who).to_contain_text("Ada Lovell")

    other_tab = student.context.new_page()
    other_tab.goto("/sign-in/")
    press(student, "Sign out")
    expect(other_tab.locator(".who")).to_contain_text("Visitor")
    student.wait_for_url("**/sign-in/")
    with student.expect_file_chooser() as chooser:
        press(student, "Use a photo of my card")
    with student.expect_request("**/sign-in/card/") as scan:
        chooser.value.set_files(photo)
    expect(who).to_contain_text("Ada Lovell")

    press(student, "Sign out")
    expect(who).to_contain_text("Visitor")
    student.goto(f"/sign-in/card/#{scan.value.post_data_json['token']}")
    expect(who).to_contain_text("Ada Lovell")
