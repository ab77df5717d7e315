"""What a tile does, as a sentence that is made from its data, and so cannot be wrong."""

from game.rules.skygardens.components import Effect, Public, Purchase, What
from game.rules.skygardens.grid import Where
from game.scenes.boards.skygardens.words import terms
from game.words.message import Message, Part, plain, plural

_AREAS: dict[Where, Message] = {
    "next": Message("next to it"),
    "diagonal": Message("touching it diagonally"),
    "around": Message("around it"),
    "row": Message("in its row"),
    "cross": Message("in its row and column"),
    "above": Message("above it"),
    "below": Message("below it"),
    "quarter": Message("in its quarter"),
    "corners": Message("in a corner of your city"),
    "city": Message("in your city"),
}
_SHORT_AREAS = _AREAS | {
    "next": Message("beside it"),
    "diagonal": Message("diagonal to it"),
    "cross": Message("in its lines"),
    "corners": Message("in a corner"),
}
_SEVERAL: dict[What, Message] = {
    "empty": Message("empty spaces"),
    "skyscraper": Message("skyscrapers"),
}
"""Those on which tokens are put."""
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
_DISCOUNTS: dict[Purchase, tuple[Message, Message]] = {
    "skyscraper": (Message("Skyscrapers cost you {amount} less."), Message("towers {amount} off")),
    "upgrade": (Message("Upgrades cost you {amount} less."), Message("upgrades {amount} off")),
    "public": (
        Message("Public structures cost you {amount} less."),
        Message("structures {amount} off"),
    ),
    "repay": (
        Message("Each loan costs you {amount} less to repay."),
        Message("loans {amount} off"),
    ),
}
"""As a sentence, and on a tag."""
_OCCASIONS = {
    ("line", "row"): Message("Gain {gain} when you activate its row."),
    ("line", "cross"): Message("Gain {gain} when you activate its row or column."),
    ("build", "city"): Message("Gain {gain} after you place another building."),
    ("upgrade", "cross"): Message("Gain {gain} when you upgrade in its row or column."),
}
"""By a public structure's moment, and the area in which that must happen."""
_WORTHS = {
    "round": (Message("{gain} a round"), Message("{gain}/round")),
    "end": (Message("{gain} at the end"), Message("{gain} at end")),
    "row": (Message("{gain} with its row"), Message("{gain}/row")),
    "cross": (Message("{gain} with its lines"), Message("{gain}/line")),
    "build": (Message("{gain} per build"), Message("{gain}/build")),
    "upgrade": (Message("{gain} per upgrade"), Message("{gain}/upgrade")),
}
"""For a structure's tag, and for a small one: by its moment, or by the lines that set it off."""


def illustrate(effect: Effect, own_kind: What) -> Message:
    """Return an effect as a sentence, with the symbol of what it gives.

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
    sentence = Message("Gain {gain} per {things} {where}.")
    if effect.verb == "put":
        sentence = Message("Put {gain} on each {things} {where}.")
    if effect.pay:
        sentence = Message("Pay {price} to put {gain} on each {things} {where}.", price=price)
    things = _counted(effect, effect.what, own_kind)
    return sentence.given(gain=gain, things=things, where=_AREAS[effect.where])


def illustrate_public(public: Public) -> Message:
    """Return what a public structure does, with the symbol of what it gives."""
    if public.of:
        return _DISCOUNTS[public.of][0].given(amount=_figure(public.effect))
    if public.when in terms.MOMENTS:
        return illustrate(public.effect, "public")
    return _OCCASIONS[public.when, public.within].given(gain=_gain(public.effect))


def describe(effect: Effect, own_kind: What) -> str:
    """Return an effect in the language in use, without symbols."""
    return plain(illustrate(effect, own_kind))


def brief(effect: Effect, own_kind: What) -> list[Message]:
    """Return wordings of an effect for one line of a list, from the fullest to the shortest."""
    gain, price = _figure(effect), (terms.CASH, str(effect.pay))
    if effect.upto is not None:
        limit = terms.CASH, str(effect.upto)
        return [Message("{gain} if you have {limit} or less", gain=gain, limit=limit)]
    if effect.what is None:
        return [Message("Pay {price} to gain {gain}", price=price, gain=gain)]
    wording = Message("{gain} per {things} {where}")
    things = [_counted(effect, effect.what, own_kind), terms.icon(effect.what).word]
    if effect.verb == "put":
        wording, things = Message("Puts {gain} on {things} {where}"), [_SEVERAL[effect.what]]
    elif effect.per > 1:
        things[1] = terms.KINDS[effect.what].given(n=effect.per)
    elif effect.what == "public":
        things.append(Message("structure"))
    if effect.pay:
        wording = Message("{price} puts {gain} on {things} {where}", price=price)
    return [
        wording.given(gain=gain, things=each, where=areas[effect.where])
        for each in things
        for areas in (_AREAS, _SHORT_AREAS)
    ]


def brief_public(public: Public) -> list[Message]:
    """Return wordings of what a public structure does for a list, and when."""
    if public.of:
        return [illustrate_public(public)]
    if moment := terms.MOMENTS.get(public.when):
        effect = brief(public.effect, "public")[0]
        return [Message("{moment}: {effect}", moment=moment, effect=effect)]
    return [_OCCASIONS[public.when, public.within].given(gain=_figure(public.effect))]


def worth(public: Public, total: int, in_words: bool) -> Message:
    """Return what a structure brings and when, for its tag. A small tag has no room for words."""
    gain = terms.figure(public.effect, total)
    if public.of:
        wording = _DISCOUNTS[public.of][1] if in_words else Message("{amount} off")
        return wording.given(amount=gain)
    occasion = public.within if public.when == "line" else public.when
    return _WORTHS[occasion][not in_words].given(gain=gain)


def _gain(effect: Effect) -> tuple[Part, ...]:
    return terms.ICONS[effect.track].silent, terms.quantity(effect.amount, effect.track)


def _figure(effect: Effect) -> tuple[Part, ...]:
    return terms.ICONS[effect.track], str(effect.amount)


def _counted(effect: Effect, what: What, own_kind: What) -> str | Message:
    wide = effect.where in ("row", "cross", "quarter", "city")
    others = wide and what in (own_kind, "building")
    if effect.per > 1:
        return (_OTHERS if others else terms.KINDS)[what].given(n=effect.per)
    return _OTHER[what] if others else terms.icon(what).word
