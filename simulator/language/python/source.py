"""From text to a syntax tree, with the text bounded first: `ast.parse` can exhaust the stack."""

import ast
import io
import token
import tokenize
import warnings
from contextlib import suppress
from typing import NamedTuple

from simulator.document import is_storable_text
from simulator.errors import BadProgram
from simulator.language.expression_checks import TOO_INVOLVED
from simulator.language.limits import (
    MAX_BLOCKS,
    MAX_EXPRESSION_DEPTH,
    MAX_LENGTH,
    MAX_PYTHON_BYTES,
    MAX_PYTHON_LINES,
)
from simulator.language.program import problem_in
from simulator.language.python.syntax_errors import explain
from simulator.wording import Words, gettext_noop, say

_MAX_BRACKETS = MAX_EXPRESSION_DEPTH + 2
# Since the last comma, summed over the open brackets. It bounds the tree's depth.
_MAX_TOKENS_IN_A_ROW = 400
_MAX_TOKEN_LENGTH = 10 * MAX_LENGTH + 8
# Python 3.11 reads an f-string as one token, so what is between its braces is bounded by length.
_MAX_F_STRING_LENGTH = 2 * MAX_LENGTH
_NOT_CODE = (token.COMMENT, token.NL, token.NEWLINE, token.INDENT, token.DEDENT, token.ENDMARKER)


class Comment(NamedTuple):
    line: int
    column: int
    text: str
    # The line on which the code before it ends; its own, if it follows code.
    after: int


class Source(NamedTuple):
    tree: ast.Module
    comments: list[Comment]


def refuse(code: str, words: Words, line: int | None) -> BadProgram:
    return BadProgram([problem_in(code, words, None, line)])


def parse(text: str) -> Source:
    """Raises BadProgram."""
    text = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    lines = _bounded_lines(text)
    comments = _scan(text)
    try:
        with warnings.catch_warnings(action="ignore"):
            return Source(ast.parse(text, feature_version=(3, 11)), comments)
    except SyntaxError as error:
        line = min(max(error.lineno or 1, 1), len(lines))
        raise refuse("syntax", explain(error.msg, lines[line - 1]), line) from None
    except (RecursionError, MemoryError, ValueError):
        raise refuse("too-deep", TOO_INVOLVED, 1) from None


def _bounded_lines(text: str) -> list[str]:
    if len(text[: MAX_PYTHON_BYTES + 1].encode(errors="surrogatepass")) > MAX_PYTHON_BYTES:
        template = gettext_noop("This program is larger than {limit} KiB. Make it smaller.")
        raise refuse("too-large", say(template, limit=MAX_PYTHON_BYTES // 1024), 1)
    lines = text.removesuffix("\n").split("\n")
    if len(lines) > MAX_PYTHON_LINES:
        template = gettext_noop("A program can have {limit} lines at most. Take some out.")
        raise refuse("too-large", say(template, limit=MAX_PYTHON_LINES), MAX_PYTHON_LINES + 1)
    for number, line in enumerate(lines, 1):
        if not is_storable_text(line):
            template = gettext_noop("This text holds a character that cannot be kept. Retype it.")
            raise refuse("bad-text", say(template), number)
    return lines


def _scan(text: str) -> list[Comment]:
    """Collects the comments, and refuses what would nest too deeply."""
    comments, in_a_row, last_code, lambdas, elifs = [], [0], 0, 0, 0
    quotes: list[str] = []
    # Where the text cannot be split into tokens, the parser stops too, and says why.
    with suppress(tokenize.TokenError, SyntaxError), warnings.catch_warnings(action="ignore"):
        for found in tokenize.generate_tokens(io.StringIO(text).readline):
            kind, string, (line, column), (end, _), _ = found
            _require_plain_f_string(found, quotes)
            if kind == token.COMMENT:
                words = string[1:].removeprefix(" ").rstrip()
                comments.append(Comment(line, column, words, last_code))
            elif kind == token.NEWLINE:
                in_a_row = [0]
            if kind in _NOT_CODE:
                continue
            last_code = end
            in_a_row[-1] = 0 if string in (",", ";") else in_a_row[-1] + 1
            if kind == token.OP and string in ("(", "[", "{"):
                in_a_row.append(0)
            elif kind == token.OP and string in (")", "]", "}") and len(in_a_row) > 1:
                in_a_row.pop()
            # Each of these nests in the one before, whatever commas and lines come between.
            lambdas += string == "lambda"
            elifs += string == "elif"
            if elifs > MAX_BLOCKS:
                template = gettext_noop("A program can have {limit} blocks at most. Take some out.")
                raise refuse("too-many-blocks", say(template, limit=MAX_BLOCKS), line)
            is_f_string = kind == token.STRING and "f" in string[:2].lower() and string[0].isalpha()
            if (
                max(len(in_a_row), lambdas) > _MAX_BRACKETS
                or sum(in_a_row) > _MAX_TOKENS_IN_A_ROW
                or len(string) > (_MAX_F_STRING_LENGTH if is_f_string else _MAX_TOKEN_LENGTH)
            ):
                raise refuse("too-deep", TOO_INVOLVED, line)
    return comments


def _require_plain_f_string(found: tokenize.TokenInfo, quotes: list[str]) -> None:
    """Newer Pythons split an f-string into tokens, and allow more between its braces than 3.11."""
    name, string = token.tok_name[found.type], found.string
    if name == "FSTRING_END":
        quotes.pop()
        return
    around = quotes[:-1] if name == "FSTRING_MIDDLE" else quotes
    breaks_line = "\n" in string and any(len(quote) == 1 for quote in around)
    if around and (
        name == "COMMENT" or breaks_line or any(mark in string for mark in (*around, "\\"))
    ):
        raise refuse("syntax", explain("f-string", ""), found.start[0])
    if name == "FSTRING_START":
        quotes.append(string.lstrip("fFrR"))
