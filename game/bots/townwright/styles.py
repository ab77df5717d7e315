"""What each character likes in a turn of Townwright."""

from game.bots.style import Deed, Styles, Trait
from game.rules.townwright import TownwrightPosition
from game.rules.townwright.cards import Card, Front
from game.rules.townwright.moves import Pay, Take

_Deed = Deed[TownwrightPosition]


def _producers(deed: _Deed) -> float:
    before, after = (each.towns[deed.seat].permanent for each in (deed.before, deed.after))
    return sum(after) - sum(before)


def _share_spent(deed: _Deed) -> float:
    paid = sum(len(move.cards) for move in deed.turn if isinstance(move, Pay))
    return paid / max(1, paid + len(deed.after.towns[deed.seat].hand))


def _printed_points(deed: _Deed) -> float:
    return deed.after.towns[deed.seat].printed


def _cards_held(deed: _Deed) -> float:
    return len(deed.after.towns[deed.seat].hand)


def _copies(deed: _Deed) -> float:
    """Fronts of a resource that the previous player holds, and buildings like their latest."""
    model, offers = deed.before.towns[deed.seat - 1], deed.before.market.offers
    liked = {front.resource for front in model.hand}
    latest = [(card.kind, card.produces) for card in model.city[-1:]]

    def is_alike(face: Front | Card) -> bool:
        if isinstance(face, Front):
            return face.resource in liked
        return (face.kind, face.produces) in latest

    taken = (cell for move in deed.turn if isinstance(move, Take) for cell in move.cells)
    return sum(is_alike(offers[cell].face) for cell in taken)


def _tokens(deed: _Deed) -> float:
    return len(deed.after.towns[deed.seat].tokens)


STYLES = Styles(
    {
        "dot": Trait("producers built in a turn", _producers),
        "fuse": Trait("share of the hand spent", _share_spent),
        "bolt": Trait("points on buildings", _printed_points),
        "cog": Trait("cards held", _cards_held),
        "echo": Trait("cards like the previous player's", _copies),
        "ada": Trait("civic tokens held", _tokens, keenness=1.3),
    },
    leeway=1.3,
)
