"""What the things on a map are called."""

from game.rules.powerlines.atlas import Map, Spot
from game.scenes.map_editor import picking
from game.scenes.map_editor.bench import Bench
from game.words.message import Message, Text, in_context, plural
from game.words.phrases import separated

THINGS = {
    "land": in_context("map tool", "Coast"),
    "lakes": Message("Lake"),
    "rivers": in_context("map tool", "River"),
    "mountains": in_context("map tool", "Mountain"),
    "forests": in_context("map tool", "Forest"),
}
AT_SEA = Message("That is in the sea. Draw a coast around it first.")


def with_key(label: Text, key: Text) -> Message:
    """Return a control's name with its key."""
    return Message("{action} ({key})", action=label, key=key)


def with_command(label: Text, letter: str) -> Message:
    """Return a control's name with its letter, which takes Ctrl."""
    return with_key(label, Message("Ctrl+{letter}", letter=letter))


def city(sheet: Map, name: str) -> Text:
    """Return a city with its region, and each of its links."""
    links = [
        Message("{city} ${cost}", city=other if one == name else one, cost=cost)
        for one, other, cost in sheet.links
        if name in (one, other)
    ]
    count = plural("{n} link", "{n} links", n=len(links))
    return separated([name, sheet.cities[name].region, count, *links])


def thing_at(bench: Bench, spot: Spot) -> Text:
    """Return what lies at a spot."""
    if name := picking.city_at(bench, spot):
        return city(bench.sheet, name)
    if (entry := picking.entry_at(bench, spot)) is None:
        on_land = picking.is_on_land(bench, spot)
        return in_context("on a map", "Land") if on_land else in_context("on a map", "Sea")
    if entry.field != "links":
        return THINGS[entry.field]
    one, other, cost = bench.sheet.links[entry.number]
    return Message("{city} to {other}, ${cost}", city=one, other=other, cost=cost)
