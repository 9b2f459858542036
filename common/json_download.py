"""A JSON export of any size, in flat memory.

It is written to a temporary file before it is sent. So a failure is an error page and never half
a file, and a slow download holds no database connection.
"""

import gzip
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack
from typing import IO, Any

from django.http import HttpResponseBase, StreamingHttpResponse

from common.json_stream import json_pieces
from common.spreadsheets import download

PIECE_BYTES = 2**20


def json_download(document: dict[str, Any], name: str) -> HttpResponseBase:
    """`document` is as `common.json_stream` describes."""
    with ExitStack() as unless_streamed:
        spool = unless_streamed.enter_context(tempfile.SpooledTemporaryFile(PIECE_BYTES))
        size = _compress_into(spool, document)
        response = download(b"", f"{name}.json", "application/json")
        if size <= PIECE_BYTES:
            response.content = b"".join(_read_back(spool))
            return response
        unless_streamed.pop_all()
    headers = {**response.headers, "Content-Length": str(size)}
    return StreamingHttpResponse(_read_back(spool), headers=headers)


def _compress_into(spool: IO[bytes], document: dict[str, Any]) -> int:
    # Compressed, because the temporary folder may be small, or in memory.
    with gzip.open(spool, "wb", compresslevel=1) as file:
        # A program may hold half a surrogate pair, which this writes as JSON's own escape.
        return sum(
            file.write(piece.encode(errors="backslashreplace")) for piece in json_pieces(document)
        )


def _read_back(spool: IO[bytes]) -> Iterator[bytes]:
    spool.seek(0)
    with spool, gzip.open(spool, "rb") as file:
        while piece := file.read(PIECE_BYTES):
            yield piece
