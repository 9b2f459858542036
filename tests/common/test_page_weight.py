import gzip
import json
import re

import pytest
from django.conf import settings
from django.test import Client

from challenges.templatetags.workbench import workbench_script
from simulator.rigs import rig_names


@pytest.mark.parametrize("rig", rig_names())
def test_a_workbench_names_all_that_its_blocks_need_and_no_three_js(rig):
    named = re.findall(r'"/static/([^"]+\.js)"', workbench_script("workbench.tsx", rig))
    manifest = json.loads((settings.BUILT_DIR / "manifest.json").read_bytes())
    assert manifest[f"src/rigs/{rig}/index.ts"]["file"] in named
    assert len(named) == len(set(named)) < 25
    scripts = [(settings.BUILT_DIR / name).read_bytes() for name in named]
    assert not any(b"WebGLRenderer" in script for script in scripts)
    assert sum((settings.BUILT_DIR / f"{name}.gz").stat().st_size for name in named) < 280_000


def test_a_page_links_to_its_translations_which_are_kept_for_good(db):
    client = Client(headers={"accept-language": "es", "accept-encoding": "gzip"})
    page = gzip.decompress(client.get("/sign-in/").content).decode()
    assert "Ejecutar" not in page
    [address] = re.findall(r'<script defer src="(/static/messages/[^"]+)"', page)
    script = client.get(address)
    assert "Ejecutar" in gzip.decompress(script.content).decode()
    assert "immutable" in script["Cache-Control"]
    assert script["Vary"] == "Accept-Encoding"
    assert Client().get(address).content == gzip.decompress(script.content)
    assert client.get("/static/messages/es.earlier.js")["Cache-Control"] == "no-store"
    assert client.get("/static/messages/xx.earlier.js").status_code == 404


def test_every_script_of_a_workbench_is_named_by_its_content_and_kept(haircut, client):
    page = client.get(f"/challenges/{haircut.challenge.slug}/").text
    scripts = re.findall(r'(?:src|href)="([^"]+\.js[^"]*)"', page)
    assert len(scripts) > 5
    for address in scripts:
        assert re.search(r"-[\w-]{8}\.js$|\?\w{12}$", address)
        assert "immutable" in client.get(address)["Cache-Control"], address
