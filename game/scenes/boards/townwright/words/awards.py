"""What each player did that deserves an award."""

from collections import Counter
from collections.abc import Sequence
from typing import cast

from game.rules.events import Change
from game.rules.townwright import TownwrightPosition
from game.rules.townwright.events import Built, Flipped, TokenWorth
from game.rules.townwright.lengths import FULL_GAME
from game.scenes.boards.townwright.words import terms
from game.scenes.results.awards import Feat, Honour, events_of
from game.table.match import Played
from game.words.message import Message, plural

BUILDINGS = Honour(
    Message("Master Builder"),
    terms.CARD,
    plural("Put up {n} building.", "Put up {n} buildings."),
    par=18,
)
LANDMARKS = Honour(
    Message("Show Stopper"),
    terms.LANDMARK,
    plural("Built {n} landmark.", "Built {n} landmarks."),
    par=3,
)
TOKENS = Honour(
    Message("Pillar of the Town"),
    terms.CIVIC,
    plural("Won {n} point with civic tokens.", "Won {n} points with civic tokens."),
    par=20,
)
BEST_CARD = Honour(
    Message("Sky High"),
    terms.POINTS,
    plural("{building}: {n} point in one card.", "{building}: {n} points in one card."),
    par=7,
)
PAIRS = Honour(
    Message("Double Act"),
    terms.INGENUITY,
    plural("Built two at once in {n} turn.", "Built two at once in {n} turns."),
    par=5,
)
FLIPS = Honour(
    Message("Curious Mind"),
    terms.icon("flip"),
    plural("Flipped {n} card to see its back.", "Flipped {n} cards to see their backs."),
    par=18,
)
DISTRICTS = {
    resource: Honour(title, terms.icon(resource), reason, par=4)
    for resource, title, reason in (
        (
            "community",
            Message("Good Neighbour"),
            plural("Put up {n} community building.", "Put up {n} community buildings."),
        ),
        (
            "ecology",
            Message("Green Fingers"),
            plural("Put up {n} ecology building.", "Put up {n} ecology buildings."),
        ),
        (
            "economy",
            Message("Market Maker"),
            plural("Put up {n} economy building.", "Put up {n} economy buildings."),
        ),
        (
            "energy",
            Message("Bright Spark"),
            plural("Put up {n} energy building.", "Put up {n} energy buildings."),
        ),
        (
            "industry",
            Message("Busy Hands"),
            plural("Put up {n} industry building.", "Put up {n} industry buildings."),
        ),
    )
}


def feats(history: Sequence[Played]) -> list[Feat]:
    """Return the feats of a finished game."""
    built = events_of(history, Built)
    best = {each.seat: each.card for each in sorted(built, key=lambda each: each.card.points)}
    turns = Counter(
        (each.seat, played.before.round)
        for played in history
        for each in events_of([played], Built)
    )
    tokens = (each for each in events_of(history, Change) if isinstance(each.cause, TokenWorth))
    found = [
        *BUILDINGS.by_count(each.seat for each in built),
        *LANDMARKS.by_count(each.seat for each in built if each.card.kind == "landmark"),
        *TOKENS.by_sum((each.seat, each.amount) for each in tokens),
        *(BEST_CARD.feat(seat, card.points, building=card.name) for seat, card in best.items()),
        *PAIRS.by_count(seat for (seat, _), count in turns.items() if count == 2),
        *FLIPS.by_count(each.seat for each in events_of(history, Flipped)),
    ]
    for resource, honour in DISTRICTS.items():
        found += honour.by_count(each.seat for each in built if each.card.produces == resource)
    share = cast(TownwrightPosition, history[-1].after).length.turns / FULL_GAME.turns
    return [feat if feat.honour is BEST_CARD else _prorated(feat, share) for feat in found]


def _prorated(feat: Feat, share: float) -> Feat:
    """A tally is worth a remark sooner in a game that has only a share of the turns."""
    return feat._replace(honour=feat.honour._replace(par=round(feat.honour.par * share)))
