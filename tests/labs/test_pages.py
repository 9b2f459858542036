import re

import pytest
from django.utils import translation

from labs.downloads import standalone_page

pytestmark = pytest.mark.django_db


def test_a_visitor_finds_the_lab_from_the_home_page_and_the_site_bar(client):
    home = client.get("/").text
    assert 'href="/labs/"' in home
    assert 'href="/labs/cords"' in home
    assert 'href="/labs/cords"' in client.get("/labs/").text


def test_the_served_lab_has_no_inline_script(client):
    scripts = re.findall(r"<script[^>]*>", client.get("/labs/cords").text)
    assert any("cords-lab" in tag for tag in scripts)
    assert all(" src=" in tag or 'type="application/json"' in tag for tag in scripts)


def test_the_download_carries_the_readers_language(monkeypatch):
    messages = '<script id="messages" type="application/json">{"Mute": "Stumm"}</script>'
    monkeypatch.setattr("labs.downloads.browser_messages", lambda: messages)
    with translation.override("de"):
        page = standalone_page("cords")
    assert page.startswith('<!doctype html>\n<html lang="de">')
    assert messages in page
    assert page.count('id="messages"') == 1
