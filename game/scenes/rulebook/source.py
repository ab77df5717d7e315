"""Reads a page of the manual into blocks that the kit can draw.

Each paragraph, cell and caption is one message. In it, an icon is a named value and bold words
stand between pairs of asterisks.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from game.ui.draw import assets
from game.words.message import Icon, Message, Part, Span, Text, parts
from game.words.phrases import dollars

_BOLD = "**"


@dataclass(frozen=True, slots=True)
class Paragraph:
    words: Message
    indent: int = 0
    marker: str = ""
    """The bullet or number of a list's item."""

    heading: bool = False


@dataclass(frozen=True, slots=True)
class Figures:
    """A paragraph of nothing but pictures: sprites, each with its caption."""

    pictures: tuple[tuple[str, Message], ...]


@dataclass(frozen=True, slots=True)
class Table:
    rows: tuple[tuple[Text, ...], ...]
    indent: int


Block = Paragraph | Figures | Table


@dataclass(slots=True)
class Chapter:
    id: str
    """Its heading's anchor in the manual, such as "the-end"."""

    title: Message
    blocks: list[Block] = field(default_factory=list)

    def messages(self) -> Iterator[Message]:
        """Yield all that there is to translate."""
        for message in self._written():
            yield message
            icons = (part for part in parts(message) if isinstance(part, Icon))
            yield from (icon.word for icon in icons if isinstance(icon.word, Message))

    def _written(self) -> Iterator[Message]:
        yield self.title
        for block in self.blocks:
            match block:
                case Paragraph(words):
                    yield words
                case Figures(pictures):
                    yield from (caption for _, caption in pictures)
                case Table(rows):
                    yield from (cell for row in rows for cell in row if isinstance(cell, Message))


@cache
def chapters(game: str) -> list[Chapter]:
    """Return a game's rulebook."""
    return read((assets.RULEBOOKS / f"{game}.md").read_text("utf-8"))


def read(page: str) -> list[Chapter]:
    """Return a chapter for each second-level heading, after one for what stands under the title."""
    found = [Chapter("the-game", Message("The game"))]
    for node in SyntaxTreeNode(MarkdownIt().enable("table").parse(page)).children:
        if node.tag == "h2":
            title = _message(node)
            found.append(Chapter(str(title).lower().replace(" ", "-"), title))
        elif node.tag != "h1":
            found[-1].blocks += _blocks(node, indent=0)
    return found


def emphasised(words: Text) -> tuple[Part, ...]:
    """Return a rulebook's message in the language in use, with its bold words as spans.

    >>> emphasised("Take **two** cards.")
    ('Take ', Span(words='two', colour=None, face='bold'), ' cards.')
    """
    shown: list[Part] = []
    bold = False
    for part in parts(words):
        if not isinstance(part, str):
            shown.append(part)
            continue
        for index, piece in enumerate(part.split(_BOLD)):
            bold ^= index > 0
            if piece:
                shown.append(Span(piece) if bold else piece)
    return tuple(shown)


def _blocks(node: SyntaxTreeNode, indent: int) -> list[Block]:
    if node.type == "table":
        rows = (row for part in node.children for row in part.children)
        return [Table(tuple(tuple(map(_cell, row.children)) for row in rows), indent)]
    if node.type in ("bullet_list", "ordered_list"):
        blocks: list[Block] = []
        for number, item in enumerate(node.children, 1):
            marker = f"{number}." if node.type == "ordered_list" else "•"
            first, *rest = item.children
            blocks.append(Paragraph(_message(first), indent + 1, marker))
            blocks += (block for child in rest for block in _blocks(child, indent + 1))
        return blocks
    words = _message(node)
    if not str(words).strip():
        return [Figures(tuple((_sprite(image), Message(image.content)) for image in _images(node)))]
    return [Paragraph(words, indent, heading=node.type == "heading")]


def _cell(node: SyntaxTreeNode) -> Text:
    """One of figures alone needs no translator, and a sum of money takes the language's form."""
    wording = _wording(node)
    if money := re.fullmatch(r"\$(\d+)", wording):
        return (dollars(int(money[1])),)
    return _message(node) if any(map(str.isalpha, wording)) else wording


def _message(node: SyntaxTreeNode) -> Message:
    # An icon is spoken as its alternative text. It has none if the word beside it says the same.
    icons = {
        _name(each): Icon(_sprite(each), each.content and Message(each.content))
        for each in _images(node)
    }
    return Message(_wording(node), **icons)


def _wording(node: SyntaxTreeNode) -> str:
    if node.type == "image":
        return f"{{{_name(node)}}}"
    if node.type == "softbreak":
        return " "
    if node.type in ("text", "code_inline"):
        return node.content.replace("'", "’")
    inner = "".join(map(_wording, node.children))
    return f"{_BOLD}{inner}{_BOLD}" if node.type in ("strong", "em") else inner


def _images(node: SyntaxTreeNode) -> list[SyntaxTreeNode]:
    return [each for each in node.walk() if each.type == "image"]


def _name(image: SyntaxTreeNode) -> str:
    return _sprite(image).rpartition("/")[2].replace("-", "_")


def _sprite(image: SyntaxTreeNode) -> str:
    return re.sub(r"^.*?sprites/|\.svg$", "", str(image.attrs["src"]))
