import gettext
import re

import polib
import pytest
from django.conf import settings
from django.utils import translation

import simulator
from challenges.catalogue.languages import in_language
from challenges.catalogue.shipped_files import shipped_document
from common.templatetags import pages
from tools.messages.extract import (
    ROOT,
    Message,
    browser_messages,
    in_python,
    in_script,
    in_template,
    server_messages,
)

CATALOGUES = [
    settings.LOCALE_PATHS[0] / translation.to_locale(code) / "LC_MESSAGES" / f"{domain}.po"
    for code, _name in settings.LANGUAGES[1:]
    for domain in ("django", "djangojs")
]
each_catalogue = pytest.mark.parametrize(
    "path", CATALOGUES, ids=lambda path: f"{path.parts[-3]}-{path.stem}"
)


def marks(text):
    """Placeholders, stray braces, tags and Markdown's bold."""
    return sorted(re.findall(r"%\(\w+\)\w|%[%s]|\{\w*\}|[{}]|</?\w+[^>]*>|\*\*", text))


def translations(entry):
    return list(entry.msgstr_plural.values()) or [entry.msgstr]


@each_catalogue
def test_every_translation_keeps_its_placeholders(path):
    entries = polib.pofile(path).translated_entries()
    wrong = [
        text
        for entry in entries
        for text in translations(entry)
        if marks(text) not in (marks(entry.msgid), marks(entry.msgid_plural or entry.msgid))
    ]
    assert entries
    assert wrong == []


@each_catalogue
def test_the_compiled_catalogue_is_current(path):
    source, compiled = polib.pofile(path), path.with_suffix(".mo")
    # Outside the assertion, where pytest would spend minutes on a diff of the bytes.
    is_current = source.to_binary() == compiled.read_bytes()
    assert is_current, "Run `make messages`."
    with compiled.open("rb") as file:
        assert gettext.GNUTranslations(file).info()["last-translator"] == "model-translated"


def test_extraction_reads_each_kind_of_source():
    script = """<p>It's {t("One")} {split("no")} {[...t('"Two"')]} {tn(\n"a", "b", n)}</p>"""
    assert list(in_script(script)) == [Message("One"), Message('"Two"'), Message("a", "b")]
    page = '{% translate "It\'s" %}{% blocktranslate count n=1 %}a{% plural %}{{ n }} b'
    found = list(in_template(page + "{% endblocktranslate %}"))
    assert found == [Message("It's"), Message("a", "%(n)s b")]
    found = list(in_python('_("a " "b"); _(name); challenge_text("c")'))
    assert found == [Message("a b"), Message("c", context="challenge")]


def test_an_authors_own_words_are_left_alone():
    with translation.override("es"):
        assert translation.gettext("Password") == "Contraseña"
        assert in_language("Password\n\nHedgehog") == "Password\n\nErizo"
        assert in_language("") == ""


def test_a_list_of_joints_is_translated():
    challenge = simulator.load_challenge(shipped_document("neat-short-haircut"))
    program = {"nodes": [{"type": "set-joint-angle", "jointId": "knee", "angleDeg": 0}]}
    with translation.override("zh-hans"):
        [problem] = simulator.translate(
            simulator.check_program(challenge, program), translation.gettext
        )
    assert "肩关节、肘关节、腕关节" in problem["message"]


def test_every_page_that_marks_text_is_read():
    pages_read = {path for _message, path in server_messages()}
    marking = {
        path
        for package in ROOT.glob("*/__init__.py")
        for path in package.parent.rglob("*.html")
        if '{% translate "' in path.read_text()
    }
    assert ROOT / "offline/site_templates/course.html" in marking
    assert marking - pages_read == set()


def test_no_plainly_marked_text_in_the_browser_is_missed():
    found = {(message.text, path) for message, path in browser_messages()}
    marked = {
        (text, path)
        for path in (ROOT / "frontend/src").rglob("*.ts*")
        if ".test." not in path.name
        for text in re.findall(r'\btn?\(\s*"([^"\\]+)"', path.read_text())
    }
    assert len(marked) > 1000
    assert marked - found == set()


@pytest.mark.parametrize(("code", "start"), [("en", "101"), ("es", "101"), ("zh-hans", "000")])
def test_the_browser_gets_the_catalogues_plural_rule(code, start):
    with translation.override(code):
        assert f'"Plural-Forms": "{start}{start[-1] * 197}"' in pages.browser_messages()
