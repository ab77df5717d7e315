"""Names a worse turn in Townwright, and finds where it falls short."""

from game.rules.townwright import TownwrightPosition
from game.rules.townwright.cards import RESOURCE_NAMES
from game.rules.townwright.events import Built, Paid
from game.rules.townwright.moves import Choose, Draw, Flip, Pay, Take
from game.scenes.boards.townwright.words import log, terms
from game.scenes.boards.townwright.words.hints import TURNS_TO_PAY_OFF
from game.scenes.play.advice import Advice
from game.scenes.play.runner_up import Contrast
from game.words.message import Message, plural
from game.words.phrases import listed


def _name(better: Advice, worse: Advice) -> Message:
    name = _deed(worse)
    if name != _deed(better):
        return name
    if worse.moves[0] == better.moves[0]:
        return Message("{deed}, but go on in another way", deed=name)
    return Message("{deed}, but elsewhere in the market", deed=name)


def _deed(turn: Advice) -> Message:
    position = turn.given_in
    assert isinstance(position, TownwrightPosition)
    offers = position.market.offers
    match turn.moves[0]:
        case Flip(cell):
            return Message("flip {card}", card=log.named([offers[cell].face]))
        case Draw():
            return Message("draw two cards")
        case Take(cells):
            return Message("take {cards}", cards=log.named([offers[each].face for each in cells]))
        case Pay(cards):
            return Message("pay with {cards}", cards=log.named(cards))
        case Choose(token):
            return Message("take the token “{worth}”", worth=terms.describe_token(token)[-1])
    return Message("pass")


def _shortfalls(better: Advice, worse: Advice) -> dict[str, Message]:
    position = better.given_in
    assert isinstance(position, TownwrightPosition)
    # A flip is not a whole turn, so it has no figures to compare.
    if isinstance(worse.moves[-1], Flip):
        return {}
    if isinstance(better.moves[-1], Flip):
        unused = not isinstance(worse.moves[0], Flip)
        return {"flip": Message("It passes up a free look at a building.")} if unused else {}
    facts, left = {}, position.turns_left(better.seat)
    if (lack := better.change("points") - worse.change("points")) > 0:
        facts["points"] = plural(
            "It scores {n} point fewer now.", "It scores {n} points fewer now.", n=lack
        )
    missed = [each for each in _produced(better) if each not in _produced(worse)]
    if missed and left >= TURNS_TO_PAY_OFF["production"]:
        facts["production"] = facts["reach"] = Message(
            "It builds nothing that produces {resources}.", resources=listed(missed)
        )
    if left > 1 and (more := _spent(worse) - _spent(better)) > 0:
        facts["resources"] = plural(
            "It spends {n} more card from your hand.",
            "It spends {n} more cards from your hand.",
            n=more,
        )
    return facts


def _produced(turn: Advice) -> list[Message]:
    built = (e.card for e in turn.events if isinstance(e, Built) and e.seat == turn.seat)
    return list(dict.fromkeys(RESOURCE_NAMES[card.produces] for card in built if card.produces))


def _spent(turn: Advice) -> int:
    return sum(len(e.cards) for e in turn.events if isinstance(e, Paid) and e.seat == turn.seat)


CONTRAST = Contrast(_name, _shortfalls)
