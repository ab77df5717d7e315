"""Turns a map file's bytes into TOML's tables, however an editor has saved them."""

import json
import re
import tomllib
from pathlib import Path

from game.rules.powerlines.atlas import MapError
from game.rules.ruleset import PlainData
from game.words.message import Message

LARGEST_FILE = 1_000_000

_BARE_CITY = re.compile(r"""^[ \t]*+([^\s"“„'#=\[{][^\n"#=]*+)=(?=[ \t]*+\{)""", re.MULTILINE)
_TYPOGRAPHY = str.maketrans({"“": '"', "”": '"', "„": '"', "\u00a0": " ", "−": "-"})


def read(path: Path) -> PlainData:
    """Return a map file's tables, or raise MapError."""
    try:
        if path.exists() and not path.is_file():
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
    if len(content) > LARGEST_FILE:
        raise MapError(Message("{path} is over 1 MB, which is the most for a map.", path=path.name))
    return parse(content)


def parse(content: bytes) -> PlainData:
    """Return the tables in a map file's content, or raise MapError."""
    text = re.sub(r"\r+\n?", "\n", _decoded(content)).replace("\ufeff", "").rstrip("\x1a\0")
    if not text.strip():
        raise MapError(Message("The map file is empty."))
    try:
        try:
            return tomllib.loads(_with_names_quoted(text))
        except tomllib.TOMLDecodeError:
            return tomllib.loads(_with_names_quoted(text.translate(_TYPOGRAPHY)))
    except RecursionError as error:
        raise MapError(Message("The map file has too many brackets within brackets.")) from error
    except ValueError as error:
        raise MapError(_syntax_fault(text, str(error))) from error


def _with_names_quoted(text: str) -> str:
    """TOML wants quotes round a name with an accent, a space or a full stop. People do not."""
    return _BARE_CITY.sub(lambda city: f"{json.dumps(city[1].strip(), ensure_ascii=False)} =", text)


def _decoded(content: bytes) -> str:
    try:
        return content.decode(json.detect_encoding(content))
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


def _syntax_fault(text: str, cause: str) -> Message:
    """With the line that the parser's message points at."""
    if found := re.search(r"at line (\d+)", cause):
        line = text.split("\n")[int(found[1]) - 1].strip()
        return Message(
            "The map file is not valid TOML: {cause}, in {line}.", cause=cause, line=repr(line[:70])
        )
    return Message("The map file is not valid TOML: {cause}.", cause=cause)
