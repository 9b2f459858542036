import hashlib
import io
import json
import re
import subprocess
import zipfile
from pathlib import Path

import pytest
from django.conf import settings
from django.core.management import CommandError, call_command
from django.utils import translation

from challenges.catalogue.shipped_files import shipped_document, shipped_slugs
from common.chinese_font import slices_for
from offline import runtime
from offline.folder import LISTING, write_folder
from offline.in_worker import Session
from offline.site import site_files

pytestmark = pytest.mark.slow

DOCUMENTS = [shipped_document(slug) for slug in shipped_slugs()]


@pytest.fixture(scope="module")
def site():
    return site_files({})


def names_in(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}


def test_every_address_in_a_page_is_one_of_the_sites_files(site):
    linked = set()
    for name in [name for name in site if name.endswith(".html")]:
        markup = re.sub(r"(?s)(<script[^>]*>).*?</script>", r"\1", site[name].decode())
        linked |= set(re.findall(r'\s(?:href|src|data-(?:lab|beach|download))="([^"#]+)', markup))
    assert linked - set(site) == {"data:,"}
    assert {f"challenge-{slug}.html" for slug in shipped_slugs()} <= linked
    assert {"lab-cords.html", "lab-walker.html", "beach.html"} <= linked


def test_the_site_has_every_file_that_its_scripts_load_and_no_teachers_page(site):
    manifest = json.loads((settings.BUILT_DIR / "manifest.json").read_text())
    for chunk in (each for each in manifest.values() if f"static/{each['file']}" in site):
        imported = [*chunk.get("imports", []), *chunk.get("dynamicImports", [])]
        needed = [*(manifest[name]["file"] for name in imported), *chunk.get("css", [])]
        assert {f"static/{file}" for file in needed + chunk.get("assets", [])} <= set(site)
    assert any(name.startswith("static/assets/worker-") for name in site)
    assert f"static/{manifest['src/pages/wall.tsx']['file']}" not in site


def test_no_reference_or_teachers_note_is_in_the_site(site):
    texts = []
    for name, content in site.items():
        if name.endswith(".zip"):
            archive = zipfile.ZipFile(io.BytesIO(content))
            texts += [archive.read(member) for member in archive.namelist()]
        else:
            texts.append(content)
    everything = b"".join(texts).decode(errors="replace")
    for document in DOCUMENTS:
        page = site[f"challenge-{document['slug']}.html"].decode()
        setup = json.loads(re.search(r'id="workbench-setup"[^>]*>(.*?)</script>', page)[1])
        assert {"reference", "teacherNote"}.isdisjoint(setup["challenge"])
        assert setup["challenge"]["hints"] == document["hints"]
        # A lesson may start from an earlier one's answer, and a starter is public.
        nodes = document["reference"]["nodes"]
        starters = [other["starter"].get("nodes") for other in DOCUMENTS]
        found = everything.count(f'"nodes": {json.dumps(nodes)}')
        assert found == starters.count(nodes), document["slug"]
        for note in document["teacherNote"].values():
            # Its longest run that neither HTML nor JSON would escape.
            words = max(re.findall(r"[A-Za-z0-9 ,.]+", note), key=len)
            if len(words) > 40 and words not in json.dumps([document["brief"], document["hints"]]):
                assert words not in everything, document["slug"]


def test_slips_and_answers_are_fetched_apart_and_hold_no_program(site):
    for document in (each for each in DOCUMENTS if "prediction" in each and "slips" in each):
        page = site[f"challenge-{document['slug']}.html"].decode()
        setup = json.loads(re.search(r'id="workbench-setup"[^>]*>(.*?)</script>', page)[1])
        assert set(setup["challenge"]["predict"]) == {"question", "choices"}
        assert {"prediction", "slips", "lazy"}.isdisjoint(setup["challenge"])
        file = site[f"teaching/{document['slug']}.json"]
        assert b'"python"' not in file
        assert json.loads(file)["answer"]["why"] == document["prediction"]["why"]
        session, slips = Session(json.dumps(setup["challenge"]), "{}"), json.loads(file)["slips"]
        for slip in document["slips"]:
            asked = json.dumps({"program": slip["program"], "slips": slips})
            assert json.loads(session.diagnose(asked))["message"] == slip["hint"]


@pytest.mark.parametrize("name", ["essay.txt", LISTING])
def test_someone_elses_folder_is_left_alone(tmp_path, name):
    (tmp_path / name).write_text("mine")
    with pytest.raises(CommandError, match="did not write"):
        call_command("offline", tmp_path)
    with pytest.raises(CommandError, match="is a file"):
        call_command("offline", tmp_path / name)
    assert names_in(tmp_path) == {name}
    assert (tmp_path / name).read_text() == "mine"


def test_writing_again_replaces_only_the_earlier_output(tmp_path):
    write_folder(tmp_path, {"index.html": b"old", "static/old.js": b""})
    (tmp_path / "static/mine.txt").write_text("mine")
    write_folder(tmp_path, {"index.html": b"new"})
    assert names_in(tmp_path) == {"index.html", "static/mine.txt", LISTING}
    assert (tmp_path / "index.html").read_bytes() == b"new"


def test_only_the_pinned_bytes_are_kept_and_then_need_no_registry(tmp_path, monkeypatch):
    pin = runtime.Pin("part", "1.0", hashlib.sha256(b"right").hexdigest())
    offered = [b"right", b"wrong"]

    def download(command, **_options):
        Path(command[-1].removeprefix("--dest="), pin.file_name).write_bytes(offered.pop())

    monkeypatch.setattr(subprocess, "run", download)
    with pytest.raises(CommandError, match="not the pinned file"):
        runtime._cached(pin, tmp_path, print)
    assert names_in(tmp_path) == set()
    for _ in range(2):
        assert runtime._cached(pin, tmp_path, print).read_bytes() == b"right"


def test_a_missing_client_is_named_and_nothing_is_written(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(CommandError, match="npm is not installed"):
        call_command("offline", tmp_path / "site", cache=tmp_path / "cache")
    assert not (tmp_path / "site").exists()


def data_of(page, read):
    """By id, once the page's scripts of words have run."""
    found = dict(re.findall(r'<script id="([\w-]+)"[^>]*>(.*?)</script>', page))
    for name in re.findall(r'src="(static/messages/[^"]+)"', page):
        filled = re.fullmatch(r'.*?"([\w-]+)"\)\.textContent = (.*);', read(name).decode())
        found[filled[1]] = json.loads(filled[2])
    return {name: json.loads(text) for name, text in found.items()}


def test_a_site_in_spanish_has_its_briefs_screens_and_engine_in_spanish():
    with translation.override("es"):
        files = site_files({})
    data = data_of(files["challenge-first-snip.html"].decode(), files.get)
    english, shown = shipped_document("first-snip"), data["workbench-setup"]["challenge"]
    assert all(shown[key] != english[key] for key in ("title", "brief", "hints"))
    assert data["messages"]["Run"] != "Run"
    session = Session(json.dumps(shown), json.dumps(data["engine-words"]))
    [line] = json.loads(session.handle('{"type": "reset"}'))["messages"][1]["lines"]
    assert line["text"] == data["engine-words"]["world reset"] != "world reset"


def test_a_site_in_chinese_fits_with_its_font_and_its_engines_licences(tmp_path, site):
    call_command("offline", tmp_path, language="zh-hans")
    sheet = (tmp_path / "static/chinese.css").read_text()
    slices = set(re.findall(r"url\((.*?)\)", sheet))
    assert slices == {f"assets/{path.name}" for path in tmp_path.glob("static/assets/chin*.woff2")}
    page = (tmp_path / "challenge-first-snip.html").read_text(encoding="utf-8")
    words = data_of(page, lambda name: (tmp_path / name).read_bytes())["messages"]["Run"]
    assert set() < {part.file for part in slices_for(words)} <= slices
    assert not any(re.search(r"chinese.*woff2", name) for name in site)

    licences = (tmp_path / "static/licences.html").read_text(encoding="utf-8")
    for name in ("blockly", "Pyodide", "Python", *(pin.name for pin in runtime.WHEELS)):
        assert re.search(rf"<summary>{name}\b[^<]*</summary><pre>[^<]{{500}}", licences), name
