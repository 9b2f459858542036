"""`make messages`: extracts, merges, compiles, and reports how much is translated."""

from collections import Counter
from pathlib import Path

import polib

from tools.messages.extract import ROOT, Found, Message, browser_messages, server_messages

LOCALE = ROOT / "config/locale"
Places = dict[Message, list[str]]


def places_of(found: Found) -> Places:
    """Files without line numbers, so that a catalogue changes only when its text does."""
    places: Places = {}
    for message, path in found:
        files = places.setdefault(message, [])
        if (name := path.relative_to(ROOT).as_posix()) not in files:
            files.append(name)
    # gettext has one entry for a text, even if it is also the singular of a pair.
    for message in [message for message in places if message.plural]:
        places[message] += places.pop(message._replace(plural=""), [])
    return places


def update(path: Path, places: Places) -> polib.POFile:
    """Keeps the translations whose English is unchanged, and drops the others."""
    catalogue = polib.pofile(str(path), wrapwidth=0)
    forms = int(catalogue.metadata["Plural-Forms"].split(";")[0].removeprefix("nplurals="))
    known = {Message(old.msgid, old.msgid_plural, old.msgctxt): old for old in catalogue}
    catalogue.clear()
    for message, files in places.items():
        entry = known.get(message) or polib.POEntry(
            msgid=message.text,
            msgid_plural=message.plural,
            msgctxt=message.context,
            msgstr_plural=dict.fromkeys(range(forms), "") if message.plural else {},
        )
        entry.occurrences = [(name, "") for name in files]
        catalogue.append(entry)
    catalogue.save(str(path))
    catalogue.save_as_mofile(str(path.with_suffix(".mo")))
    return catalogue


def report(path: Path, catalogue: polib.POFile) -> None:
    missing = [entry for entry in catalogue if not entry.translated()]
    print(f"{path.relative_to(ROOT)}: {len(catalogue) - len(missing)} of {len(catalogue)}")
    folders = Counter(str(Path(entry.occurrences[0][0]).parent) for entry in missing)
    for folder, count in folders.most_common(5):
        print(f"  {count} in English in {folder}")


def main() -> None:
    for domain, found in (("django", server_messages()), ("djangojs", browser_messages())):
        places = places_of(found)
        for path in sorted(LOCALE.glob(f"*/LC_MESSAGES/{domain}.po")):
            report(path, update(path, places))


if __name__ == "__main__":
    main()
