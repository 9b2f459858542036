import pytest

from challenges.replays.program_files import decode_text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    "text", ["", "{}", '{"id": "José"}', "{}\n" * 100_000 + '"Åse’s"'], ids=len
)
def test_a_file_reads_back_as_it_was_written(text, encoding):
    assert decode_text(text.encode(encoding)) == text


def test_big_endian_text_and_bytes_that_are_no_text_are_read():
    assert decode_text('\ufeff{"id": "李"}'.encode("utf-16-be")) == '{"id": "李"}'
    assert decode_text(bytes(range(256))).startswith("\0\1")
