"""A challenge's text on its way to a replay process, to which it goes with every job."""

import zlib
from collections.abc import Callable
from functools import cached_property, lru_cache


class DocumentText(str):
    """It is pickled compressed. Whole, it would fill the pipe and be hashed anew each time."""

    @cached_property
    def _packed(self) -> bytes:
        return zlib.compress(self.encode())

    def __reduce__(self) -> tuple[Callable[[bytes], str], tuple[bytes]]:
        return _unpacked, (self._packed,)


@lru_cache(maxsize=32)
def _unpacked(packed: bytes) -> str:
    return zlib.decompress(packed).decode()
