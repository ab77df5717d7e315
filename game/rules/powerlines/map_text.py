"""Turns a map file's bytes into TOML's tables, however an editor has saved them."""

import json
import os
import re
import tomllib
from pathlib import Path

from game.rules.powerlines import map_syntax
from game.rules.powerlines.atlas import MapError
from game.rules.ruleset import PlainData
from game.words.message import Message, plural

LARGEST_FILE = 1_000_000
MOST_KEY_PARTS = 20
"""The parser's memory grows with the square of a dotted key's length."""

_BARE_CITY = re.compile(r"""^[ \t]*+([^\s"“„'#=\[{][^\n"#=]*+)=(?=[ \t]*+\{)""", re.MULTILINE)
_CODE_FENCE = re.compile(r"^[ \t]*+```\w*+[ \t]*+$", re.MULTILINE)
_TYPOGRAPHY = str.maketrans({"“": '"', "”": '"', "„": '"', "\u00a0": " ", "−": "-"})
_QUOTED = r""""[^"\n]*+"|'[^'\n]*+'"""
_LONG_KEY = re.compile(rf"(?:\.[ \t]*+(?:[\w-]++|{_QUOTED})[ \t]*+){{{MOST_KEY_PARTS}}}")
_SINGLE_CURLY = re.compile(r"(?<![\w\"])‘((?:[^‘’\"\n]|’(?=\w))*+)’")
_LINK_END = rf"""\s*+({_QUOTED}|[^\W\d_][^,\[\]"#=\n]*+)\s*+,"""
_LINK = re.compile(rf"\[{_LINK_END}{_LINK_END}")
_BRACKETS = re.compile(rf"{_QUOTED}|#.*+|[\[\]]")


def read(path: Path) -> str:
    """Return a map file's text, or raise MapError."""
    try:
        if os.path.lexists(path) and not path.is_file():
            raise MapError(Message("{path} is not a file.", path=path.name))
        with path.open("rb") as file:
            content = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise MapError(
            Message(
                "The map file {path} cannot be read: {cause}.",
                path=str(path),
                cause=str(error.strerror),
            )
        ) from error
    return text_of(content, path.name)


def text_of(content: bytes, name: str) -> str:
    """Return the text of a map file with some name, or raise MapError."""
    if len(content) > LARGEST_FILE:
        raise MapError(Message("{path} is over 1 MB, which is the most for a map.", path=name))
    return decoded(content)


def parse(text: str) -> PlainData:
    """Return the tables in a map file's text, or raise MapError."""
    # Markdown's fences come along when a map is copied from a web page or a chat.
    text = _CODE_FENCE.sub("", text)
    if not text.strip():
        raise MapError(Message("The map file is empty."))
    try:
        try:
            return _tables(text)
        except tomllib.TOMLDecodeError:
            return _tables(_with_quotes_mended(text))
    except RecursionError as error:
        raise MapError(Message("The map file has too many brackets within brackets.")) from error
    except tomllib.TOMLDecodeError as error:
        raise MapError(map_syntax.fault(text, str(error))) from error
    except MapError:
        raise
    except ValueError as error:
        raise MapError(Message("The map file has a number with thousands of digits.")) from error


def point_at(text: str, where: str | int) -> Message | None:
    """Say on which line a key or a city stands, or the link with a number."""
    start = _start_of_link(text, where) if isinstance(where, int) else _start_of_key(text, where)
    if start is None:
        return None
    return Message("See line {line}.", line=text.count("\n", 0, start) + 1)


def _start_of_key(text: str, key: str) -> int | None:
    name = rf"""["'“‘]?[ \t]?{re.escape(key.strip()[:100])}[ \t]?["'”’]?"""
    # As a key or a heading or else, for a [[cities]] table, as a name.
    for pattern in (rf"(?<!\w){name}[ \t]*+=", rf"\.{name}\]", rf"name[ \t]*+=[ \t]*+{name}(?!\w)"):
        for flags in (re.NOFLAG, re.IGNORECASE):
            if found := re.search(pattern, text, flags):
                return found.end()
    return None


def _start_of_link(text: str, number: int) -> int | None:
    depth = 0
    for token in _BRACKETS.finditer(text, _start_of_key(text, "links") or len(text)):
        depth += (token[0] == "[") - (token[0] == "]")
        number -= token[0] == "[" and depth == 2
        if not number:
            return token.start()
        if token[0] == "]" and not depth:
            break
    return None


def _tables(text: str) -> PlainData:
    quoted = _with_names_quoted(text)
    if found := _LONG_KEY.search(quoted):
        raise MapError(
            plural(
                "Line {line} has a key of over {n} part, which is the most for a map.",
                "Line {line} has a key of over {n} parts, which is the most for a map.",
                line=quoted.count("\n", 0, found.start()) + 1,
                n=MOST_KEY_PARTS,
            )
        )
    return tomllib.loads(quoted)


def _with_quotes_mended(text: str) -> str:
    """Straighten a word processor's quotes, and add those that a link's cities lack."""

    def quoted(link: re.Match[str]) -> str:
        ends = (end if end[0] in "\"'" else f'"{end.strip()}"' for end in link.groups())
        return "[" + "".join(f"{end}," for end in ends) + "\n" * link[0].count("\n")

    return _LINK.sub(quoted, _SINGLE_CURLY.sub(r'"\1"', text.translate(_TYPOGRAPHY)))


def _with_names_quoted(text: str) -> str:
    """TOML wants quotes round a name with an accent, a space or a full stop. People do not."""
    return _BARE_CITY.sub(lambda city: f"{json.dumps(city[1].strip(), ensure_ascii=False)} =", text)


def decoded(content: bytes) -> str:
    """Return a map file's content as text with plain line ends, or raise MapError."""
    try:
        text = content.decode(json.detect_encoding(content))
    except UnicodeDecodeError as error:
        # Which old code page it is in cannot be told, and a guess would garble the names.
        line, encoding = content.count(b"\n", 0, error.start) + 1, error.encoding.upper()
        raise MapError(
            Message(
                "Line {line} of the map file is not {encoding} text. Save the file as UTF-8.",
                line=line,
                encoding=encoding,
            )
        ) from error
    return re.sub(r"\r{1,2}\n|\r", "\n", text).replace("\ufeff", "").rstrip("\x1a\0")
