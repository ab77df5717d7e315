"""Townwright's symbols, and its cards and tokens in plain words."""

from collections import Counter
from collections.abc import Iterable
from functools import cache

from game.rules.events import Change
from game.rules.townwright import paying
from game.rules.townwright.cards import RESOURCE_NAMES, RESOURCES, Amounts, Card, Face, Front, spelt
from game.rules.townwright.events import Bonus, Building, TokenWorth
from game.rules.townwright.tokens import Token
from game.scenes.play.parts import amounts
from game.scenes.play.words import Stat
from game.ui.text.tooltip import Row
from game.words.message import Icon, Message, Part, Text, plural
from game.words.phrases import listed, sentences

_WORDS = RESOURCE_NAMES | {
    "ingenuity": Message("Ingenuity"),
    "points": Message("points"),
    "card": Message("card"),
    "civic": Message("civic token"),
    "landmark": Message("landmark"),
    "any-resource": Message("any resource"),
    "flip": Message("flip"),
}
TITLES = {
    "community": Message("Community"),
    "ecology": Message("Ecology"),
    "economy": Message("Economy"),
    "energy": Message("Energy"),
    "industry": Message("Industry"),
    "ingenuity": Message("Ingenuity"),
}
"""Of the resource cards."""


@cache
def icon(name: str) -> Icon:
    """Return one of the game's symbols."""
    return Icon(f"townwright/icons/{name}", _WORDS[name])


POINTS, CARD, CIVIC, LANDMARK, INGENUITY = map(
    icon, ("points", "card", "civic", "landmark", "ingenuity")
)
ANY_RESOURCE = icon("any-resource")
PRODUCTION = tuple(
    Stat(
        each,
        icon(each),
        TITLES[each],
        Message("Buildings that make it. Each pays 1 in every turn."),
    )
    for each in RESOURCES
)
SCORE = Stat("points", POINTS, Message("Points"), Message("From buildings and civic tokens."))
STATS = (*PRODUCTION, SCORE)

BONUSES = {
    Bonus.FAIR_START: (Message("Fair start"), Message("For going later")),
    Bonus.HEAD_START: (Message("Head start"), Message("Alone in a short game")),
    Bonus.RIVAL_RESOURCES: (Message("Rival’s resources"), Message("For what its town produces")),
    Bonus.RIVAL_TOKENS: (Message("Rival’s tokens"), Message("The same for each one")),
    Bonus.RIVAL_INGENUITY: (Message("Rival’s Ingenuity"), Message("For cards in its hand")),
}


def points(count: int) -> Message:
    """Return a number of points in words."""
    return plural("{n} point", "{n} points", n=count)


def cards(count: int) -> Message:
    """Return a number of cards in words."""
    return plural("{n} card", "{n} cards", n=count)


def tallied(names: Iterable[Message]) -> Text:
    """Return a list in which what repeats is counted.

    >>> str(tallied(map(name_of, [Front.ENERGY, Front.ECOLOGY, Front.ENERGY])))
    'Energy ×2 and Ecology'
    """
    return listed(
        name if n == 1 else Message("{name} ×{count}", name=name, count=n)
        for name, n in Counter(names).items()
    )


@cache
def name_of(face: Face) -> Message:
    """Return what a card is called, by the side that shows."""
    if isinstance(face, Card):
        return face.name
    resource = TITLES[face.resource]
    return Message("Double {resource}", resource=resource) if face.worth == 2 else resource


def icons_of(wanted: Amounts) -> tuple[Icon, ...]:
    """One for each unit."""
    return tuple(icon(each) for each, n in zip(RESOURCES, wanted, strict=True) for _ in range(n))


def icons_on(*fronts: Front) -> tuple[Icon, ...]:
    """Return the symbols that some resource cards bear."""
    return tuple(icon(front.resource) for front in fronts for _ in range(front.worth))


def shortage(bill: paying.Bill) -> Message:
    """Return what is missing as a sentence, in which Ingenuity has been counted, as on the card."""
    short = list(paying.shortfall(bill.hand, bill.due))
    kinds, wild = sum(map(bool, short)), sum(short) - bill.missing
    for _ in range(wild):
        short[short.index(max(short))] -= 1
    lack = spelt(tuple(short))
    if wild and kinds > 1:
        words = Message("Even with Ingenuity you need {count} more, such as {lack}.")
        return words.given(count=bill.missing, lack=lack)
    return Message("You still need {lack}.", lack=lack)


def lack(bill: paying.Bill, of_pair: bool) -> list[Text]:
    """Return wordings of why a card cannot be had: alone, or with the one that has been picked."""
    if not bill.missing:
        return [Message("Cards beside it cost too much"), Message("Pair too costly")]
    icons = icons_of(paying.shortfall(bill.hand, bill.due))
    kinds = tuple(dict.fromkeys(icons))
    # With Ingenuity in hand, any of the kinds that fall short would do.
    exact = len(icons) == bill.missing or len(kinds) == 1
    symbols: list[Text] = []
    if exact and bill.missing <= 3:
        symbols = [icons[: bill.missing]]
    elif len(kinds) == 1:
        symbols = [(f"{bill.missing} ", *kinds)]
    elif bill.missing == 1 and len(kinds) == 2:
        symbols = [Message("{one} or {other}", one=kinds[0], other=kinds[1])]
    if of_pair:
        both = (Message("Pair needs {missing}", missing=each) for each in (*symbols, bill.missing))
        return [*both, Message("Pair too costly")]
    return [
        *(Message("Need {missing}", missing=each) for each in symbols),
        Message("Need {count} more", count=bill.missing),
        Message("{missing} short", missing=bill.missing),
    ]


def token_rate(token: Token) -> Message:
    """Return what a token scores, in two words."""
    if token.per == "game":
        return Message("{points} once", points=token.points)
    return Message("{points} each", points=token.points)


def emblem_of(card: Card) -> Icon:
    """What a building gives: a resource, a token, or only points."""
    return icon(card.produces or card.kind)


def explain_face(face: Face) -> list[Row]:
    """Return what a card costs and gives."""
    if face is Front.INGENUITY:
        return [Row(Message("Pays for one of any resource, once."))]
    if isinstance(face, Front):
        pays = Message("Pays {resources}, once.", resources=spelt(paying.amounts((face,))))
        return [Row(sentences(pays, Message("It gives no change.") if face.worth == 2 else None))]
    rows = [Row(Message("Costs {resources}.", resources=spelt(face.cost)), (CARD.silent,))]
    if face.points:
        rows.append(
            Row(plural("Scores {n} point.", "Scores {n} points.", n=face.points), (POINTS.silent,))
        )
    gift = {
        "producer": Message(
            "Pays 1 {resource} in every later turn.", resource=emblem_of(face).word
        ),
        "landmark": Message("A landmark: it is built for its points."),
        "civic": Message("Earns a civic token of your choice, while any are left."),
    }
    return [*rows, Row(gift[face.kind], (emblem_of(face).silent,))]


def token_symbol(token: Token) -> tuple[Part, ...]:
    """Return what stands on a token."""
    if token.per == "set":
        return tuple(map(icon, token.of))
    if token.per == "resource":
        return ANY_RESOURCE, f"{token.least}+"
    return ({"landmark": LANDMARK, "ingenuity": INGENUITY, "token": CIVIC}.get(token.per, POINTS),)


def describe_token(token: Token) -> list[Text]:
    """Return what a token scores for, from the fullest wording to the shortest."""
    n, least = token.points, token.least
    match token.per, tuple(map(icon, token.of)):
        case "set", (one,):
            return [
                plural(
                    "{n} point for each {resource} that your town produces",
                    "{n} points for each {resource} that your town produces",
                    n=n,
                    resource=one.word,
                ),
                Message("{points} per {resource}", points=n, resource=one.word),
            ]
        case "set", (one, other):
            return [
                plural(
                    "{n} point for each {one} and {other} pair in your town",
                    "{n} points for each {one} and {other} pair in your town",
                    n=n,
                    one=one.word,
                    other=other.word,
                ),
                Message("{points} per {one}{other} pair", points=n, one=one, other=other),
            ]
        case "set", _:
            return [
                plural(
                    "{n} point for each set of all five resources in your town",
                    "{n} points for each set of all five resources in your town",
                    n=n,
                ),
                Message("{points} per set of all five", points=n),
            ]
        case "resource", _:
            return [
                plural(
                    "{n} point for each resource that you produce {least} or more of",
                    "{n} points for each resource that you produce {least} or more of",
                    n=n,
                    least=least,
                ),
                Message("{points} per resource at {least}+", points=n, least=least),
            ]
        case "landmark", _:
            return [
                plural(
                    "{n} point for each landmark in your town",
                    "{n} points for each landmark in your town",
                    n=n,
                ),
                Message("{points} per landmark", points=n),
            ]
        case "ingenuity", _:
            return [
                plural(
                    "{n} point for each Ingenuity card left in your hand",
                    "{n} points for each Ingenuity card left in your hand",
                    n=n,
                ),
                Message("{points} per Ingenuity kept", points=n),
            ]
        case "token", _:
            return [
                plural(
                    "{n} point for each of your civic tokens, this one too",
                    "{n} points for each of your civic tokens, this one too",
                    n=n,
                ),
                Message("{points} per civic token", points=n),
            ]
    return [
        plural("{n} point, whatever you build", "{n} points, whatever you build", n=n),
        points(n),
    ]


def explain_change(change: Change) -> Row:
    """Return an amount with its cause."""
    words: Text = ""
    match change.cause:
        case Building(card):
            words = card.name
        case TokenWorth(token):
            words = Message("Token: {worth}", worth=describe_token(token)[-1])
        case Bonus() as bonus:
            words = BONUSES[bonus][0]
    return Row(words, amounts.amount(icon(change.track), change.amount))
