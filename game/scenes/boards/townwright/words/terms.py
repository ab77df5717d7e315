"""Townwright's symbols, and its cards and tokens in plain words."""

from collections import Counter
from collections.abc import Iterable

from game.rules.events import Change
from game.rules.townwright import paying
from game.rules.townwright.cards import RESOURCES, Amounts, Card, Face, Front
from game.rules.townwright.events import Bonus, Building, TokenWorth
from game.rules.townwright.tokens import Token
from game.scenes.play.parts import amounts
from game.scenes.play.words import Stat
from game.ui.text.tooltip import Row
from game.ui.text.typography import Icon, Part, Text, counted, listed, parts


def icon(name: str) -> Icon:
    return Icon(f"townwright/icons/{name}")


POINTS, CARD, CIVIC, LANDMARK, INGENUITY = map(
    icon, ("points", "card", "civic", "landmark", "ingenuity")
)
ANY_RESOURCE = icon("any-resource")
PRODUCTION = tuple(
    Stat(each, icon(each), each, "Buildings that make it. Each pays 1 in every turn.")
    for each in RESOURCES
)
STATS = (*PRODUCTION, Stat("points", POINTS, "points", "From buildings and civic tokens."))

BONUSES = {
    Bonus.FAIR_START: ("Fair start", "For going later"),
    Bonus.RIVAL_RESOURCES: ("Rival’s resources", "For what its city produces"),
    Bonus.RIVAL_TOKENS: ("Rival’s tokens", "The same for each one"),
    Bonus.RIVAL_INGENUITY: ("Rival’s Ingenuity", "For cards in its hand"),
}


def tallied(names: Iterable[str]) -> str:
    """
    >>> tallied(["Energy", "Ecology", "Energy"])
    'Energy ×2 and Ecology'
    """
    return listed([name if n == 1 else f"{name} ×{n}" for name, n in Counter(names).items()])


def name_of(face: Face) -> str:
    if isinstance(face, Card):
        return face.name
    return ("Double " if face.worth == 2 else "") + face.resource.title()


def icons_of(wanted: Amounts) -> tuple[Icon, ...]:
    """One for each unit."""
    return tuple(icon(each) for each, n in zip(RESOURCES, wanted, strict=True) for _ in range(n))


def icons_on(*fronts: Front) -> tuple[Icon, ...]:
    return tuple(icon(front.resource) for front in fronts for _ in range(front.worth))


def spelt(wanted: Amounts) -> str:
    return listed([f"{n} {each}" for each, n in zip(RESOURCES, wanted, strict=True) if n])


def lack_of_pair(bill: paying.Bill) -> list[Text]:
    """Never a bare "Need", which would seem to be about the one card that it lies on."""
    return [f"Pair needs {bill.missing}", "Too dear"]


def lack(bill: paying.Bill) -> list[Text]:
    """Wordings of what a bill is short of. If it is nothing, the neighbours are too dear."""
    if not bill.missing:
        return ["No partner", "No pair"]
    icons = icons_of(paying.shortfall(bill.hand, bill.due))
    kinds = tuple(dict.fromkeys(icons))
    # With Ingenuity in hand, any of the kinds that fall short would do.
    counts: list[tuple[Part, ...]] = [(f"{bill.missing} ", *kinds)]
    if len(kinds) > 1:
        either = f"{bill.missing} ", *[part for kind in kinds for part in ("/", kind)][1:]
        counts = [icons if len(icons) == bill.missing else either]
    counts.append((str(bill.missing),))
    return [("Need ", *count) for count in counts]


def emblem_of(card: Card) -> Icon:
    """What a building gives: a resource, a token, or only points."""
    return icon(card.produces or card.kind)


def explain_face(face: Face) -> list[Row]:
    if face is Front.INGENUITY:
        return [Row("Pays for one of any resource, once.")]
    if isinstance(face, Front):
        change = " It gives no change." if face.worth == 2 else ""
        return [Row(f"Pays {face.worth} {face.resource}, once.{change}")]
    rows = [Row(f"Costs {spelt(face.cost)}.", (CARD,))]
    if face.points:
        rows.append(Row(f"Scores {counted(face.points, 'point')}.", (POINTS,)))
    gift = {
        "producer": f"Pays 1 {face.produces} in every later turn.",
        "landmark": "A landmark: it is built for its points.",
        "civic": "Earns a civic token of your choice, while any are left.",
    }
    return [*rows, Row(gift[face.kind], (emblem_of(face),))]


def token_symbol(token: Token) -> tuple[Part, ...]:
    if token.per == "set":
        return tuple(map(icon, token.of))
    if token.per == "resource":
        return ANY_RESOURCE, f"{token.least}+"
    return ({"landmark": LANDMARK, "ingenuity": INGENUITY, "token": CIVIC}.get(token.per, POINTS),)


def describe_token(token: Token) -> list[Text]:
    """From the fullest wording to the shortest."""
    each, brief = f"{token.points} points for each", f"{token.points} per"
    match token.per, token.of:
        case "set", (one,):
            return [f"{each} {one} that your city produces", f"{brief} {one}"]
        case "set", (one, other):
            pair = f"{brief} ", icon(one), icon(other), " pair"
            return [f"{each} {one} and {other} pair in your city", pair]
        case "set", _:
            return [f"{each} set of all five resources in your city", f"{brief} set of all five"]
        case "resource", _:
            least = f"{token.least} or more"
            return [
                f"{each} resource that you produce {least} of",
                f"{brief} resource at {token.least}+",
            ]
        case "landmark", _:
            return [f"{each} landmark in your city", f"{brief} landmark"]
        case "ingenuity", _:
            return [f"{each} Ingenuity card left in your hand", f"{brief} Ingenuity kept"]
        case "token", _:
            return [f"{each} of your civic tokens, this one too", f"{brief} civic token"]
    return [f"{token.points} points, whatever you build", f"{token.points} points"]


def explain_change(change: Change) -> Row:
    words: Text = ""
    match change.cause:
        case Building(card):
            words = card.name
        case TokenWorth(token):
            words = "Token: ", *parts(describe_token(token)[-1])
        case Bonus() as bonus:
            words = BONUSES[bonus][0]
    return Row(words, amounts.amount(icon(change.track), change.amount))
