import gettext
import re

import polib
import pytest
from django.conf import settings
from django.utils import translation

import simulator
from challenges.catalogue.languages import in_language
from challenges.catalogue.shipped_files import shipped_document
from tools.messages.extract import Message, in_python, in_script, in_template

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
    assert source.to_binary() == compiled.read_bytes(), "Run `make messages`."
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
