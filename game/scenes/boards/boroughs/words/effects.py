"""What a tile does, in the few plain words that fit on a card or under a building."""

from functools import cache
from itertools import groupby

from game.rules.boroughs.components import Effect, Tile
from game.scenes.boards.boroughs.words import terms
from game.ui.draw import theme
from game.words.message import Message, Part, Span, Text, in_context, plural
from game.words.phrases import either, signed

_NOUNS = {
    "residential": in_context("a residential tile", "home"),
    "commercial": in_context("a commercial tile", "shop"),
    "industrial": in_context("an industrial tile", "industry"),
    "civic": in_context("a civic tile", "civic site"),
}
_THIN_SPACE = "\u2009"
"""No line breaks at it, so a symbol stays with its word."""
_ADJACENT = Message("{gain} per {kind} next door")
_OWN = Message("{gain} per {kind} of yours")
_ANYWHERE = Message("{gain} per {kind} anywhere")
_RIVALS = Message("{gain} per rival’s {kind}")
_LATER = Message("{gain} per later {kind}")
_SHORE = Message("{gain} per {kind} on a shore")
_LINE = Message("{gain} per red line")
_FORMS = {
    "adj": (_ADJACENT, _ADJACENT, Message("{gain} next to {kind}")),
    "own": (_OWN, _OWN, Message("{gain} per own {kind}")),
    "all": (
        Message("{gain} per {kind} in any borough"),
        _ANYWHERE,
        Message("{gain} for any {kind}"),
    ),
    "others": (Message("{gain} per {kind} in other boroughs"), _RIVALS, _RIVALS),
    "shore": (
        Message("{gain} per {kind} on each lake’s shore"),
        _SHORE,
        Message("{gain} per shore"),
    ),
    "later": (Message("{gain} per {kind} built later"), _LATER, _LATER),
    "line": (Message("{gain} per red line that you pass"), _LINE, _LINE),
}
"""By an effect's scope or trigger, from the fullest to the shortest."""


@cache
def wordings(tile: Tile) -> list[tuple[Text, ...]]:
    """Return ways to put all of a tile's effects, one to a sentence, the fullest first.

    >>> from game.rules.boroughs.components import TILES
    >>> [" ".join(str(each).split()) for each in wordings(TILES["apartments"])[0]]
    ['+5 people', '+2 people per shop next door']
    """
    at_once = [_gain([effect], named=True) for effect in tile.effects if effect.trigger == "once"]
    return [(*at_once, *lasting) for lasting in lasting_wordings(tile)]


@cache
def lasting_wordings(tile: Tile) -> list[tuple[Text, ...]]:
    """Return ways to put what a tile goes on doing once it is built, the fullest first."""
    lasting = (effect for effect in tile.effects if effect.trigger != "once")
    alike = groupby(lasting, lambda effect: (effect.scope, effect.filter, effect.amount))
    groups = [list(effects) for _, effects in alike]
    # Words give way to the symbols beside them: first the gain's, then the kind's.
    steps = (0, True, True), (1, True, True), (1, False, True), (1, False, False), (2, False, False)
    return [tuple(_sentence(group, *step) for group in groups) for step in steps]


def tersest(tile: Tile) -> tuple[Text, ...]:
    """Return all of a tile's effects in as few words as still make sense."""
    at_once = (_gain([effect], named=False) for effect in tile.effects if effect.trigger == "once")
    return *at_once, *lasting_wordings(tile)[-1]


def _sentence(group: list[Effect], form: int, gain_named: bool, kind_named: bool) -> Message:
    effect = group[0]
    wording = _FORMS[effect.scope or "" if effect.trigger == "count" else effect.trigger][form]
    return wording.given(gain=_gain(group, gain_named), kind=_kind(effect, kind_named))


def _gain(group: list[Effect], named: bool) -> Text:
    amount, icons = group[0].amount, tuple(terms.ICONS[effect.track] for effect in group)
    figure: tuple[Part, ...] = (
        Span(signed(amount), theme.GAIN if amount > 0 else theme.LOSS),
        *icons,
    )
    if not named or len(icons) > 1:
        return figure
    if icons == (terms.POP,):
        return plural("{figure} person", "{figure} people", n=amount, figure=figure)
    return Message("{figure} {track}", figure=figure, track=icons[0].word)


def _kind(effect: Effect, named: bool) -> Text:
    icons = terms.filter_icons(effect)
    if not (named and icons):
        return icons
    nouns = (_NOUNS.get(icon.sprite.removeprefix("icons/"), icon.word) for icon in icons)
    return either((icon, _THIN_SPACE, noun) for icon, noun in zip(icons, nouns, strict=True))
