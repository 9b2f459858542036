"""A challenge as one JSON file."""

import json
from collections import Counter
from typing import Any

from django.core.files.uploadedfile import UploadedFile
from django.http import HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.utils.translation import gettext as _

from common.errors import Rejection
from common.json_text import decode_json, encode_json
from simulator.wording import excerpt

# Room for the largest world that the engine takes, within the limit on a request.
MAX_FILE_BYTES = 7 * 2**20


def too_large() -> Rejection:
    message = _("A challenge can be at most {limit} MB.").format(limit=MAX_FILE_BYTES // 2**20)
    return Rejection("too-large", message, status=413)


def read_upload(upload: UploadedFile | None) -> str:
    """The file's JSON, as text. Whether that is a challenge is the engine's say."""
    if upload is None:
        raise Rejection("no-file", _("Choose a challenge file first."))
    content = upload.read(MAX_FILE_BYTES + 1)
    if len(content) > MAX_FILE_BYTES:
        raise too_large()
    if not content.strip():
        raise Rejection("empty-file", _("This file is empty."))
    if not isinstance(decode_json(content), dict):
        message = _("This is not a challenge: the file must hold one JSON object.")
        raise Rejection("not-an-object", message)
    return encode_json(json.loads(content, object_pairs_hook=_without_repeats, parse_float=_number))


def download(document: dict[str, Any], title: str) -> HttpResponse:
    """One key to a line, and ASCII, which no editor's choice of encoding can spoil."""
    lines = [f"  {json.dumps(key)}: {encode_json(value)}" for key, value in document.items()]
    name = f"{slugify(title)[:60] or 'challenge'}.challenge.json"
    return HttpResponse(
        "{\n" + ",\n".join(lines) + "\n}\n",
        content_type="application/json",
        headers={"Content-Disposition": content_disposition_header(True, name)},
    )


def _number(text: str) -> float:
    """Some tools write every whole number as `3.0`."""
    number = float(text)
    return int(number) if number.is_integer() and abs(number) < 2**53 else number


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found = dict(pairs)
    if len(found) < len(pairs):
        [(key, _count)] = Counter(key for key, _value in pairs).most_common(1)
        message = _('"{key}" is given twice in the same place. Keep one.').format(key=excerpt(key))
        raise Rejection("repeated-key", message)
    return found
