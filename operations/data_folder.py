"""The folder that holds an installation's database and secret key."""

import secrets
import tempfile
from contextlib import suppress
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured

from common.replacing import replace_file


def default_data_dir(package_root: Path) -> Path:
    is_checkout = (package_root / "manage.py").exists()
    return package_root / "data" if is_checkout else Path.home() / ".rigroom"


def stored_secret_key(data_dir: Path) -> str:
    """Reads the key, making it first if this is the first start."""
    path = data_dir / "secret-key"
    try:
        if not path.exists():
            _make_key(path)
        return path.read_text("utf-8").strip()
    except OSError as error:
        raise ImproperlyConfigured(
            f"RIGROOM_DATA_DIR: cannot use the folder {data_dir}: {error.strerror}."
        ) from error


def replace_secret_key(data_dir: Path, key: str) -> None:
    draft = data_dir / "secret-key.new"
    draft.touch(mode=0o600)
    draft.write_text(key, "utf-8")
    replace_file(draft, data_dir / "secret-key")


def _make_key(path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
    # Written aside and then moved, so that a crash cannot leave half a key.
    with tempfile.NamedTemporaryFile("w", dir=path.parent, delete=False) as draft:
        draft.write(secrets.token_urlsafe(48))
    try:
        # A link never replaces the key of a process that started at the same moment.
        with suppress(FileExistsError):
            path.hardlink_to(draft.name)
    except OSError:
        # Memory sticks have no links.
        Path(draft.name).rename(path)
    Path(draft.name).unlink(missing_ok=True)
