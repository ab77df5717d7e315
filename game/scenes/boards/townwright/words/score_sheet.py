"""How the final scores came about."""

from game.rules.position import SCORE
from game.rules.townwright import TownwrightPosition
from game.rules.townwright.events import TokenWorth
from game.rules.townwright.tokens import Token
from game.scenes.boards.townwright.views.faces import CardFace
from game.scenes.boards.townwright.words import terms
from game.scenes.results.score_sheet import Entry, Item, ScoreSheet
from game.words.message import Message, Text, plural

_MOST_TOKEN_ROWS = 4
"""With more, the score sheet sums the tokens in one row, so that it need not scroll."""


def score_sheet(position: TownwrightPosition) -> ScoreSheet:
    """Return how the final scores came about."""
    towns = position.towns
    extras = [position.extras(seat) for seat in range(len(towns))]
    items = []
    for kind, symbol, label, note in (
        ("producer", terms.POINTS, Message("Producers"), Message("Buildings that make a resource")),
        ("landmark", terms.LANDMARK, Message("Landmarks"), Message("Buildings for points alone")),
    ):
        cities = ([card.points for card in town.city if card.kind == kind] for town in towns)
        entries = [
            Entry(sum(city), plural("{n} built", "{n} built", n=len(city))) for city in cities
        ]
        items.append(Item((symbol, " ", label), note, entries))
    tokens = [[cause for cause in own if isinstance(cause, TokenWorth)] for own in extras]
    most, gifts = max(map(len, tokens)), len(position.twist.first_town(()).tokens)
    if most > _MOST_TOKEN_ROWS:
        worths = ([own[each] for each in held] for own, held in zip(extras, tokens, strict=True))
        entries = [Entry(sum(each), "+".join(map(str, each))) for each in worths]
        items.append(
            Item(
                (terms.CIVIC, " ", Message("Civic tokens")),
                Message("From civic buildings"),
                entries,
            )
        )
    for index in range(most if most <= _MOST_TOKEN_ROWS else 0):
        entries = [
            _token(held[index].token, own[held[index]]) if index < len(held) else Entry(0)
            for own, held in zip(extras, tokens, strict=True)
        ]
        items.append(
            Item(
                (terms.CIVIC, " ", Message("Token {number}", number=index + 1)),
                Message("From the house rule")
                if index < gifts
                else Message("From a civic building"),
                entries,
            )
        )
    for bonus, (label, note) in terms.BONUSES.items():
        if any(own.get(bonus) for own in extras):
            items.append(Item(label, note, [Entry(own.get(bonus, 0)) for own in extras]))
    pieces = [CardFace(card, (58, 62)) for card in towns[position.winners()[0]].city]
    tie_breaks = {"hand": lambda cards: plural("{n} card in hand", "{n} cards in hand", n=cards)}
    return ScoreSheet(items, _remark(position), pieces, terms.POINTS, tie_breaks=tie_breaks)


def _token(token: Token, points: int) -> Entry:
    signs = (terms.CIVIC, *map(terms.icon, token.of)) if len(token.of) <= 2 else (terms.CIVIC,)
    return Entry(points, terms.describe_token(token)[-1], signs=signs)


def _remark(position: TownwrightPosition) -> Text:
    margin = position.margin()
    if margin is None:
        return Message("Level on points, and on cards in hand.")
    measure, first, second = margin
    if measure == SCORE:
        return plural(
            "The finest town, by {n} point.", "The finest town, by {n} points.", n=first - second
        )
    return Message(
        "Level on points, so the cards in hand decide: {first} against {second}.",
        first=first,
        second=second,
    )
