"""Every file of the practice site, made from the shipped challenges. No database is read."""

import hashlib
import json
import re
from dataclasses import replace
from itertools import zip_longest
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.staticfiles import finders
from django.core.management import CommandError
from django.template import Context, Engine
from django.urls import reverse
from django.utils.translation import get_language

import simulator
from challenges.catalogue import course
from challenges.catalogue.languages import in_language
from challenges.catalogue.shipped_files import shipped_document, shipped_slugs
from challenges.catalogue.teaching import answer_to, wording_of
from challenges.models import Challenge, ChallengeVersion
from challenges.models.challenge import LAST_POSITION
from common.catalogues import script_filling, script_of
from common.chinese_font import slices_for
from labs.downloads import standalone_page
from offline.engine import engine_archive, engine_catalogue
from offline.licences import licences_page
from simulator.diagnosis.slips import known_slips

MAX_BYTES = 30_000_000
# By URL name: the server's own template, and the file that it becomes.
_LABS = {
    "cords-lab": ("labs/cords.html", "lab-cords.html"),
    "walker-lab": ("labs/walker.html", "lab-walker.html"),
    "beach": ("labs/beach.html", "beach.html"),
}
_CORDS_DOWNLOAD = "rigroom-cords-lab.html"
_ASSET = re.compile(rb"""[/`"']([\w.-]{1,80}-[\w-]{8}\.\w{2,5})(?=[`"')])""")
_ESCAPE = re.compile(r"\\u([0-9a-f]{4})")
_ADDRESS_FROM_ROOT = re.compile(r'(\s(?:href|src|data-[\w-]+))="(/[^"]*)"')


def site_files(runtime: dict[str, bytes]) -> dict[str, bytes]:
    """By path, in the active language. Pages all lie at the top, so addresses are relative."""
    engine_files, engine = _engine(runtime)
    # In every page, they would weigh as much as the engine.
    engine_words = script_filling("engine-words", engine_catalogue(), name="engine")
    pages = _Pages()
    texts = {file: pages.render(template) for template, file in _LABS.values()}
    texts[_CORDS_DOWNLOAD] = standalone_page("cords")
    versions = []
    documents = _course_documents()
    for document, following in zip_longest(documents, documents[1:]):
        challenge = simulator.load_challenge(document)
        public = _public(challenge)
        setup = {"challenge": public, "context": "practice", "aids": True, "person": None}
        slug = challenge.slug
        texts[f"challenge-{slug}.html"] = pages.render(
            "challenge.html",
            setup=setup,
            engine=engine,
            engine_words=engine_words.address,
            following=following,
        )
        idle = dict(simulator.replay(challenge, {"nodes": []}).to_json())
        texts[f"pictures/{slug}-before.svg"] = simulator.draw(challenge, idle)
        texts[f"pictures/{slug}-after.svg"] = simulator.draw(challenge, None)
        texts[f"teaching/{slug}.json"] = json.dumps(_teaching(challenge))
        versions.append(_unsaved_version(challenge))
        pages.add_challenge(slug)
    texts["index.html"] = pages.render(
        "course.html",
        **course.page_of(course.course_of(versions, {})),
        is_newcomer=True,
        labs=[lab for lab in course.labs() if lab.url_name in _LABS],
    )
    for script in (engine_words, script_of(get_language())):
        texts[script.address.removeprefix("/")] = script.plain.decode()
    texts["static/licences.html"] = licences_page(runtime)
    files = {name: text.encode() for name, text in texts.items()}
    files |= _static_files(files)
    return files | engine_files | _chinese_font(files)


def _public(challenge: simulator.Challenge) -> dict[str, Any]:
    # A static site can hide nothing, and with every world a Test scores as Submit does.
    public = challenge.to_public(opened=range(challenge.world_count))
    for world in public.get("moreWorlds", []):
        world["hidden"] = False
    return public | {"version": 1, "title": in_language(challenge.title)} | wording_of(challenge)


def _teaching(challenge: simulator.Challenge) -> dict[str, Any]:
    """What a workbench fetches only when it is due."""
    worlds = tuple(world._replace(hidden=False) for world in challenge.worlds)
    known = known_slips(replace(challenge, worlds=worlds))
    slips = [{**slip, "hint": in_language(slip["hint"])} for slip in known]
    return {"slips": slips, "answer": challenge.prediction and answer_to(challenge.prediction)}


def _unsaved_version(challenge: simulator.Challenge) -> ChallengeVersion:
    return ChallengeVersion(
        challenge=Challenge(slug=challenge.slug, unit=challenge.unit),
        number=1,
        title=challenge.title,
        rig=challenge.rig,
        concepts=list(challenge.concepts),
        work=challenge.work or "",
    )


def _course_documents() -> list[dict[str, Any]]:
    documents = [shipped_document(slug) for slug in shipped_slugs()]
    return sorted(documents, key=lambda document: document.get("position", LAST_POSITION))


def _engine(runtime: dict[str, bytes]) -> tuple[dict[str, bytes], dict[str, Any]]:
    """The engine's files, and what a page tells its worker about them."""
    archive = engine_archive()
    # Named by content, so that no browser pairs a cached engine with newer challenges.
    files = runtime | {f"packages/rigroom-{_digest(archive)}.zip": archive}
    folder = f"engine/{_digest(b''.join(runtime.values()))}/"
    description = {
        "folder": folder,
        "sizes": {name: len(content) for name, content in files.items()},
    }
    return {folder + name: content for name, content in files.items()}, description


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:10]


def _static_files(pages: dict[str, bytes]) -> dict[str, bytes]:
    """Of the built assets, only those that the pages lead to: most are for a server's pages."""
    built = settings.BUILT_DIR
    paths = {
        f"blockly/{path.name}": path
        for path in (built / "blockly").iterdir()
        if path.suffix not in (".gz", ".br")
    }
    unread = list(pages.values())
    while unread:
        for name in {found.decode() for found in _ASSET.findall(unread.pop())}:
            if f"assets/{name}" not in paths and (path := built / "assets" / name).is_file():
                paths[f"assets/{name}"] = path
                unread.append(path.read_bytes())
    paths |= {name: Path(str(finders.find(name))) for name in ("logo.svg", "browser-check.js")}
    return {f"static/{name}": path.read_bytes() for name, path in paths.items()}


def _chinese_font(site: dict[str, bytes]) -> dict[str, bytes]:
    """The whole font would pass the limit, so the site takes the slices of its own words."""
    worded = (name for name in site if re.search(r"\.(html|json)$|/messages/|/zh-", name))
    text = b"".join(site[name] for name in worded if name != "static/licences.html").decode()
    # Much of it is JSON, which escapes it.
    words = _ESCAPE.sub(lambda found: chr(int(found[1], 16)), text)
    slices = slices_for(words) if get_language().startswith("zh") else []
    files = {f"static/{file}": (settings.BUILT_DIR / file).read_bytes() for _rule, file in slices}
    return files | {"static/chinese.css": "\n".join(rule for rule, _file in slices).encode()}


class _Pages:
    """Renders templates inside the practice site's own `base.html`."""

    def __init__(self) -> None:
        self._templates = Engine(
            dirs=[str(Path(__file__).parent / "site_templates")],
            app_dirs=True,
            libraries=Engine.get_default().libraries,
        )
        self._files = {reverse(name): file for name, (_template, file) in _LABS.items()}
        self._files[reverse("cords-lab-download")] = _CORDS_DOWNLOAD

    def add_challenge(self, slug: str) -> None:
        picture = reverse("challenge-picture", args=[slug, 1])
        self._files[reverse("practice", args=[slug])] = f"challenge-{slug}.html"
        self._files[f"{picture}?start"] = f"pictures/{slug}-before.svg"
        self._files[picture] = f"pictures/{slug}-after.svg"

    def render(self, template: str, **context: Any) -> str:
        page = self._templates.get_template(template).render(Context(context))
        return _ADDRESS_FROM_ROOT.sub(lambda found: f'{found[1]}="{self._file(found[2])}"', page)

    def _file(self, address: str) -> str:
        if address.startswith(settings.STATIC_URL):
            return f"static/{address.removeprefix(settings.STATIC_URL)}"
        if address not in self._files:
            raise CommandError(f"A page points to {address}, which only a server has.")
        return self._files[address]
