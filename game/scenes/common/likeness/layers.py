"""Stacks and dyes the layers of a figure. Its face is around the origin, 50 units wide."""

import re
from functools import cache
from typing import Literal
from xml.etree import ElementTree

from game.scenes.common.likeness import palette
from game.scenes.common.likeness.parts import FEATURES, GUESTS, part_of
from game.scenes.common.players import Player
from game.table.looks import Look
from game.ui.draw import assets, theme

Mood = Literal["calm", "joyful", "thinking", "surprised", "glum"]

_COLOUR = re.compile("#[0-9a-f]{6}")
_HIDING_ALL_HAIR = ("hijab", "turban", "patka", "headwrap")
_PERCHED = ("none", "kippah", "bow")
"""These leave the hair as it is. Any other covering flattens it."""


def look_of(player: Player) -> Look:
    """Return a person's own look, or that of a guest in their colour."""
    return player.look or GUESTS.get(player.colour, Look())


def figure(player: Player, mood: Mood, arms: bool) -> str:
    """Return the SVG elements of a head and body, with or without arms that rest on a table."""
    cloth = theme.SEATS[player.colour]
    if player.kind:
        who = player.character or "plain"
        layers = _computer(who, mood, arms)
        dyes = palette.dyes(cloth, glow=palette.GLOWS.get(who, palette.GLOW))
    else:
        parts = {feature: part_of(look_of(player), feature) for feature in FEATURES}
        layers = _person(parts, mood, arms)
        dyes = palette.dyes(cloth, palette.SKINS[parts["skin"]], palette.HAIR[parts["hair_colour"]])
    return _COLOUR.sub(lambda found: dyes.get(found[0], found[0])[:7], "".join(layers))


def _person(parts: dict[str, str], mood: Mood, arms: bool) -> list[str]:
    def layer(feature: str, name: str, shown: bool = True) -> str:
        return _layer(feature, parts[feature], name) if shown else ""

    hair, loose = parts["covering"] not in _HIDING_ALL_HAIR, parts["covering"] in _PERCHED
    return [
        layer("hair", "hanging", hair),
        layer("hair", "crown", loose),
        layer("covering", "behind"),
        layer("age", "body"),
        layer("age", "arms", arms),
        layer("hair", "shoulders", hair),
        layer("age", "head"),
        layer("beard", "chin"),
        _layer("mood", mood, "face"),
        layer("beard", "lip"),
        layer("hair", "fringe" if loose else "tucked", hair),
        layer("covering", "over"),
        layer("glasses", "over"),
    ]


def _computer(who: str, mood: Mood, arms: bool) -> list[str]:
    return [
        _layer("computer", who, "body"),
        _layer("computer", who, "arms") if arms else "",
        _layer("computer", who, "head"),
        _layer("computer", who, mood) or _layer("screen", mood, "face"),
        _layer("computer", who, "over"),
    ]


def _layer(sheet: str, part: str, name: str) -> str:
    return _sheet(sheet).get(f"{part} {name}", "")


@cache
def _sheet(name: str) -> dict[str, str]:
    text = (assets.SPRITES / "portraits" / f"{name}.svg").read_text("utf-8")
    # With its namespace, every element would come back with a prefix that the loader cannot read.
    root = ElementTree.fromstring(re.sub(' xmlns="[^"]*"', "", text))
    groups = root.iterfind(".//g[@class]")
    return {group.attrib["class"]: ElementTree.tostring(group, "unicode") for group in groups}
