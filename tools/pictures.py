"""Draws the shipped challenges' pictures. Run it after changing a challenge or a rig's drawing.

python -m tools.pictures
"""

import json
import os

import django


def drawn_files() -> dict[str, str]:
    """By name."""
    from challenges.catalogue.entries import digest_of
    from challenges.catalogue.shipped_files import shipped_document, shipped_slugs
    from challenges.pictures.drawing import PROGRAMS
    from challenges.pictures.shipped import INDEX, file_name
    from challenges.replays import jobs
    from common.json_text import encode_json

    documents = {slug: encode_json(shipped_document(slug)) for slug in shipped_slugs()}
    digests = {slug: digest_of(document) for slug, document in documents.items()}
    return {INDEX: json.dumps(digests, indent=1) + "\n"} | {
        file_name(slug, moment): jobs.picture(document, program)
        for slug, document in documents.items()
        for moment, program in PROGRAMS.items()
    }


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    django.setup()
    from challenges.pictures.shipped import FOLDER

    files = drawn_files()
    for stale in FOLDER.iterdir():
        stale.unlink()
    for name, text in files.items():
        (FOLDER / name).write_bytes(text.encode())


if __name__ == "__main__":
    main()
