"""A JSON export of any size, in flat memory.

It is written to a temporary file before it is sent. So a failure is an error page and never half
a file, and a slow download holds no database connection.
"""

import gzip
import tempfile
from collections.abc import Iterable, Iterator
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


def gzipped_json_download(members: Iterable[bytes], name: str) -> HttpResponseBase:
    """Of JSON that was written earlier, as whole gzip files that follow one another."""
    with ExitStack() as unless_streamed:
        spool = unless_streamed.enter_context(tempfile.SpooledTemporaryFile(PIECE_BYTES))
        size = 0
        for member in members:
            spool.write(member)
            # A gzip file ends with its plain length.
            size += int.from_bytes(member[-4:], "little")
        unless_streamed.pop_all()
    headers = download(b"", f"{name}.json", "application/json").headers
    return StreamingHttpResponse(
        _read_back(spool), headers={**headers, "Content-Length": str(size)}
    )


def as_bytes(piece: str) -> bytes:
    """A program may hold half a surrogate pair, which this writes as JSON's own escape."""
    return piece.encode(errors="backslashreplace")


def _compress_into(spool: IO[bytes], document: dict[str, Any]) -> int:
    # Compressed, because the temporary folder may be small, or in memory.
    with gzip.open(spool, "wb", compresslevel=1) as file:
        return sum(file.write(as_bytes(piece)) for piece in json_pieces(document))


def _read_back(spool: IO[bytes]) -> Iterator[bytes]:
    spool.seek(0)
    with spool, gzip.open(spool, "rb") as file:
        while piece := file.read(PIECE_BYTES):
            yield piece
