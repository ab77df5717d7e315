"""Reads a page of the manual into blocks that the kit can draw."""

import re
from dataclasses import dataclass, field
from functools import cache

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from game.ui.draw import assets
from game.ui.text.typography import Icon, Part, Span, Text, plain


@dataclass(frozen=True, slots=True)
class Paragraph:
    words: Text
    indent: int = 0
    marker: str = ""
    """The bullet or number of a list's item."""

    heading: bool = False


@dataclass(frozen=True, slots=True)
class Figures:
    """A paragraph of nothing but pictures: sprites, each with its caption."""

    pictures: tuple[tuple[str, str], ...]


@dataclass(frozen=True, slots=True)
class Table:
    rows: tuple[tuple[Text, ...], ...]
    indent: int


Block = Paragraph | Figures | Table


@dataclass(slots=True)
class Chapter:
    title: str
    blocks: list[Block] = field(default_factory=list)


@cache
def chapters(game: str) -> list[Chapter]:
    """One for each second-level heading, after one for what stands under the title."""
    page = (assets.RULEBOOKS / f"{game}.md").read_text("utf-8")
    found = [Chapter("The game")]
    for node in SyntaxTreeNode(MarkdownIt().enable("table").parse(page)).children:
        if node.tag == "h2":
            found.append(Chapter(plain(_words(node))))
        elif node.tag != "h1":
            found[-1].blocks += _blocks(node, indent=0)
    return found


def _blocks(node: SyntaxTreeNode, indent: int) -> list[Block]:
    if node.type == "table":
        rows = (row for part in node.children for row in part.children)
        return [Table(tuple(tuple(map(_words, row.children)) for row in rows), indent)]
    if node.type in ("bullet_list", "ordered_list"):
        blocks: list[Block] = []
        for number, item in enumerate(node.children, 1):
            marker = f"{number}." if node.type == "ordered_list" else "•"
            first, *rest = item.children
            blocks.append(Paragraph(_words(first), indent + 1, marker))
            blocks += (block for child in rest for block in _blocks(child, indent + 1))
        return blocks
    words = _words(node)
    if not plain(words).strip():
        images = (each for each in node.walk() if each.type == "image")
        return [Figures(tuple((_sprite(image), image.content) for image in images))]
    return [Paragraph(words, indent, heading=node.type == "heading")]


def _words(node: SyntaxTreeNode, bold: bool = False) -> tuple[Part, ...]:
    if node.type == "image":
        return (Icon(_sprite(node)),)
    if node.type == "softbreak":
        return (" ",)
    if node.type in ("text", "code_inline"):
        words = node.content.replace("'", "’")
        return (Span(words) if bold else words,)
    bold |= node.type in ("strong", "em")
    return tuple(part for child in node.children for part in _words(child, bold))


def _sprite(image: SyntaxTreeNode) -> str:
    return re.sub(r"^.*?sprites/|\.svg$", "", str(image.attrs["src"]))
