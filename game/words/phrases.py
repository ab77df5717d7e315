"""Lists, numbers and money, which each language writes in its own way."""

from collections.abc import Iterable

from game.words.message import Message, Text, in_context, plural

POINTS = plural("{n} point", "{n} points")
"""It waits for the number `n`."""

_PLACES = (
    Message("1st"),
    Message("2nd"),
    Message("3rd"),
    Message("4th"),
    Message("5th"),
    Message("6th"),
)


def numeral(amount: int) -> str:
    """Return a number with a true minus sign."""
    return str(amount).replace("-", "−")


def signed(amount: int) -> str:
    """Return a gain or a loss with its sign.

    >>> signed(2), signed(-3), signed(0)
    ('+2', '−3', '0')
    """
    return f"+{amount}" if amount > 0 else numeral(amount)


def dollars(amount: int) -> Message:
    """Return a sum of money that stands by itself."""
    return Message("${amount}", amount=amount)


def percent(share: float) -> Message:
    """Return a share of the whole that stands by itself."""
    return Message("{percent}%", percent=round(100 * share))


def ordinal(place: int) -> Message:
    """Return a place at a table of up to six, from 1."""
    return _PLACES[place - 1]


def separated(items: Iterable[Text]) -> Text:
    """Return one or more items with commas between them."""
    return _joined(in_context("list", "{first}, {second}"), list(items))


def listed(items: Iterable[Text]) -> Text:
    """Return one or more items as a list of all of them.

    >>> str(listed(["Ana", "Bo", "Cy"]))
    'Ana, Bo and Cy'
    """
    *most, last = items
    if len(most) > 1:  # Japanese has a word for "and" between two things, but none after more.
        return in_context("three or more", "{most} and {last}", most=separated(most), last=last)
    return Message("{most} and {last}", most=most[0], last=last) if most else last


def either(items: Iterable[Text]) -> Text:
    """Return one or more items as a choice between them."""
    *most, last = items
    return Message("{most} or {last}", most=separated(most), last=last) if most else last


def as_sentence(summary: Text) -> Message:
    """Return a statement with a full stop after it."""
    return Message("{summary}.", summary=summary)


def sentences(*wholes: Text | None) -> Text:
    """Return whole sentences one after another, leaving out those that are None or empty."""
    given = [each for each in wholes if each]
    return _joined(in_context("two sentences", "{first} {second}"), given) if given else ""


def _joined(joint: Message, items: list[Text]) -> Text:
    if len(items) == 1:
        return items[0]
    # By halves, so that a long list does not nest deeply.
    half = len(items) // 2
    return joint.given(first=_joined(joint, items[:half]), second=_joined(joint, items[half:]))
