"""Puts the TOML parser's complaints about a map into words that a parent can act on."""

import re

from game.words.message import Message, Text
from game.words.phrases import sentences

_LEADING_ZERO = re.compile(r"(?<![\w.])0\d")
_DECIMAL_COMMA = re.compile(r"=\s*\d+,\d")
_HEADING_OR_KEY = re.compile(r"\[+\s*cities\b|\w+\s*=", re.IGNORECASE)

_TWICE = Message("This name is given twice. Remove one, or rename it.")
_NO_CLOSING_QUOTE = Message("A closing quote is missing.")
_NO_CLOSING_BRACKET = Message("A list above this lacks its closing ].")
_CAUSES = {
    "cannot": _TWICE,
    "duplicate": _TWICE,
    "invalid value": Message('A value is missing, or words lack their quotes, as in "North".'),
    "unclosed array": Message("A comma, a quote or a closing ] is missing."),
    "unclosed inline table": Message("A comma, a quote or the closing brace is missing."),
    "illegal character '\\n'": _NO_CLOSING_QUOTE,
    "found invalid character '\\n'": _NO_CLOSING_QUOTE,
    'expected "\'"': _NO_CLOSING_QUOTE,
    "unterminated": _NO_CLOSING_QUOTE,
    "unescaped": Message("A backslash cannot stand in a name."),
    "expected '='": Message("An = is missing, or a note lacks the # in front of it."),
    "expected newline": Message("Something stands after the end of the entry."),
    "invalid initial character": Message("A comma is one too many, or a city runs over two lines."),
}
"""By how the parser's message begins."""


def fault(text: str, complaint: str) -> Text:
    """Quote the line that the parser stopped at, and say what is likely to be wrong with it."""
    lines, complaint = text.rstrip().split("\n"), complaint.lower()
    found = re.search(r"at line (\d+), column (\d+)", complaint)
    number = min(int(found[1]), len(lines)) if found else len(lines)
    line = lines[number - 1]
    cause = next((words for start, words in _CAUSES.items() if complaint.startswith(start)), None)
    in_a_list = complaint.startswith(("unclosed array", "invalid value"))
    at_its_start = found is not None and int(found[2]) <= len(line) - len(line.lstrip()) + 2
    if in_a_list and (not found or (at_its_start and _HEADING_OR_KEY.match(line.lstrip()))):
        cause = _NO_CLOSING_BRACKET
    elif complaint.startswith("unclosed array") and at_its_start:
        # The parser misses the comma only when the next entry begins.
        earlier = (n for n in range(number - 1, 0, -1) if lines[n - 1].partition("#")[0].strip())
        number, cause = next(earlier, number), Message("A comma is missing at its end.")
    elif complaint.startswith(("unclosed", "expected newline")) and _LEADING_ZERO.search(line):
        cause = Message("A number cannot begin with 0: write 5, not 05.")
    elif _DECIMAL_COMMA.search(line):
        cause = Message("Write a fraction with a point, as in 12.5.")
    place = Message(
        "Line {number} of the map file is not valid TOML: {line}.",
        number=number,
        line=repr(lines[number - 1].strip()[:100]),
    )
    return sentences(place, cause)
