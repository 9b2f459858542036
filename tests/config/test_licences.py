import json
import re
from html import unescape

import pytest
from django.conf import settings

from labs.downloads import standalone_page
from tests.support.processes import ROOT


def notices_in(page):
    found = re.findall(r"(?s)<summary>([^<]*)</summary><pre>(.*?)</pre>", page)
    return {title.split()[0]: unescape(text) for title, text in found}


@pytest.mark.django_db
def test_the_footer_leads_to_the_notice_of_everything_that_is_bundled(client):
    [address] = re.findall(r'<footer[^>]*><a href="([^"]+)"', client.get("/sign-in/").text)
    assert address == "/static/licences.html"
    notices = notices_in((settings.BUILT_DIR / "licences.html").read_text(encoding="utf-8"))
    package = json.loads((ROOT / "frontend/package.json").read_text())
    assert set(notices) >= {*package["dependencies"], "@lezer/python", "@preact/signals-core"}
    assert "vitest" not in notices
    assert notices["Rigroom"] == (ROOT / "LICENSE").read_text().strip()
    assert "Apache License" in notices["blockly"]
    assert "three.js authors" in notices["three"]


def test_the_one_file_lab_holds_the_notices_of_its_own_parts():
    notices = notices_in(standalone_page("cords"))
    assert {"Rigroom", "preact"} <= set(notices)
    assert "Open Font License" in notices["@fontsource-variable/nunito"]
    assert "blockly" not in notices
