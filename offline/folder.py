"""Writing the site to disk without touching anything that Rigroom did not put there."""

from pathlib import Path

from django.core.management import CommandError

LISTING = "rigroom-offline.txt"
_HEADING = "Written by `rigroom offline`, which replaces these files when it runs again:"


def check_folder(folder: Path) -> list[str]:
    """Refuses unless it is new, empty or an earlier output. Gives that output's files."""
    if not folder.exists():
        return []
    if not folder.is_dir():
        raise CommandError(f"{folder} is a file. Name a new or empty folder.")
    listing = folder / LISTING
    lines = listing.read_text("utf-8", "replace").splitlines() if listing.is_file() else []
    if lines[:1] != [_HEADING] and any(folder.iterdir()):
        raise CommandError(
            f"{folder} holds files that `rigroom offline` did not write, so nothing was changed. "
            "Name a new or empty folder."
        )
    return lines[1:]


def write_folder(folder: Path, files: dict[str, bytes]) -> None:
    earlier = set(check_folder(folder))
    folder.mkdir(parents=True, exist_ok=True)
    # Listed first, so that a write cut short can be run again.
    _list(folder, earlier | set(files))
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    stale = earlier - set(files)
    for path in list(folder.rglob("*")):
        if path.relative_to(folder).as_posix() in stale and path.is_file():
            path.unlink()
    _list(folder, set(files))


def _list(folder: Path, names: set[str]) -> None:
    (folder / LISTING).write_text("\n".join([_HEADING, *sorted(names), ""]), "utf-8")
