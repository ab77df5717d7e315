"""What a tile does, as a sentence that is made from its data, and so cannot be wrong."""

from game.rules.skygardens.components import Effect, Public, Purchase, What
from game.scenes.boards.skygardens.words import terms
from game.words.message import Message, Part, plain, plural

_OTHER: dict[What, Message] = {
    "skyscraper": Message("other skyscraper"),
    "skygarden": Message("other skygarden"),
    "public": Message("other public structure"),
    "building": Message("other building"),
}
_OTHERS: dict[What, Message] = {
    "skyscraper": plural("{n} other skyscraper", "{n} other skyscrapers"),
    "skygarden": plural("{n} other skygarden", "{n} other skygardens"),
    "public": plural("{n} other public structure", "{n} other public structures"),
    "building": plural("{n} other building", "{n} other buildings"),
}
_DISCOUNTS: dict[Purchase, Message] = {
    "skyscraper": Message("{icon}Skyscrapers cost you {amount} less."),
    "upgrade": Message("{icon}Upgrades cost you {amount} less."),
    "public": Message("{icon}Public structures cost you {amount} less."),
    "repay": Message("Each {icon}loan costs you {amount} less to repay."),
}
_OCCASIONS = {
    ("line", "row"): Message("Gain {gain} when you activate {icon}its row."),
    ("line", "cross"): Message("Gain {gain} when you activate {icon}its row or column."),
    ("build", "city"): Message("Gain {gain} after you place another building."),
    ("upgrade", "cross"): Message("Gain {gain} when you upgrade in {icon}its row or column."),
}
"""By a public structure's moment, and the area in which that must happen."""


def illustrate(effect: Effect, own_kind: What) -> Message:
    """Return an effect with each of its tile's symbols before the words that it means.

    `own_kind` is what its tile is, since a tile never counts itself.
    """
    gain, price = _gain(effect), terms.quantity(effect.pay, "cash")
    if effect.upto is not None:
        return plural(
            "If you have {n} Ecoin or fewer, gain {gain}.",
            "If you have {n} Ecoins or fewer, gain {gain}.",
            n=effect.upto,
            gain=gain,
        )
    if effect.what is None:
        return (
            Message("Pay {price} to gain {gain}.", price=price, gain=gain)
            if effect.pay
            else Message("Gain {gain}.", gain=gain)
        )
    things = terms.icon(effect.what), _counted(effect, effect.what, own_kind)
    where = terms.icon(effect.where), terms.icon(effect.where).word
    if effect.verb != "put":
        return Message("Gain {gain} per {things} {where}.", gain=gain, things=things, where=where)
    if effect.pay:
        return Message(
            "Pay {price} to put {gain} {icon}on each {things} {where}.",
            price=price,
            gain=gain,
            icon=terms.LAID,
            things=things,
            where=where,
        )
    return Message(
        "Put {gain} {icon}on each {things} {where}.",
        gain=gain,
        icon=terms.LAID,
        things=things,
        where=where,
    )


def illustrate_public(public: Public) -> Message:
    """Return what a public structure does, with its symbols."""
    if public.of:
        return _DISCOUNTS[public.of].given(
            icon=terms.bought_icon(public.of), amount=public.effect.amount
        )
    if public.when in terms.MOMENTS:
        return illustrate(public.effect, "public")
    wording = _OCCASIONS[public.when, public.within]
    return wording.given(gain=_gain(public.effect), icon=terms.icon(public.within))


def describe(effect: Effect, own_kind: What) -> str:
    """Return an effect in the language in use, without symbols."""
    return plain(illustrate(effect, own_kind))


def describe_public(public: Public) -> str:
    """Return what a public structure does in the language in use, without symbols."""
    return plain(illustrate_public(public))


def _gain(effect: Effect) -> tuple[Part, ...]:
    return terms.ICONS[effect.track], terms.quantity(effect.amount, effect.track)


def _counted(effect: Effect, what: What, own_kind: What) -> str | Message:
    wide = effect.where in ("row", "cross", "quarter", "city")
    others = wide and what in (own_kind, "building")
    if effect.per > 1:
        return (_OTHERS if others else terms.KINDS)[what].given(n=effect.per)
    return _OTHER[what] if others else terms.icon(what).word
