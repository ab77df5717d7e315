"""Makes sentences of what the table shows as labels, figures and rows."""

from collections.abc import Iterable, Sequence

from game.rules.events import Change, Event
from game.scenes.common.players import Player
from game.scenes.play.words import Stat, Words
from game.ui.text.tooltip import Row, Tooltip
from game.words.message import Message, Text, in_context, spoken
from game.words.phrases import listed, sentences, separated, signed

PRESS_ENTER = Message("Press Enter on it.")
CHOOSE = Message("Tab goes from one to the next, and Enter chooses.")
PICK_UP = Message("Tab goes through what is for sale, and Enter picks it up.")
PUT_DOWN = Message(
    "Tab and the arrows go through the places. Enter puts it down, and Esc puts it back."
)
_STOPS = tuple(".!?…:。！？：")  # noqa: RUF001


def said(*texts: Text | None) -> Text:
    """Return labels and sentences one after another, each with its full stop.

    >>> str(said(Message("Sold out"), None, Message("It is free.")))
    'Sold out. It is free.'
    """
    given = ((text, spoken(text)) for text in texts if text)
    return sentences(
        *(
            text if words.endswith(_STOPS) else Message("{deed}.", deed=text)
            for text, words in given
            if words
        )
    )


def fact(label: Text, value: Text) -> Text:
    """Return a label with its value, as a sentence."""
    return said(Message("{label}: {value}", label=label, value=value))


def picked_up(piece: Text) -> Text:
    """Return that a piece is in the hand, or is the first of a pair."""
    return said(Message("Picked up: {piece}", piece=piece))


def one_of(number: int, count: int) -> Text:
    """Return how far through some choices one is, since Tab goes round them without notice."""
    # Translators: spoken after one of several choices, like "3 of 10".
    return Message("{place} of {choices}", place=number, choices=count)


def all_of(items: Iterable[Text]) -> Text:
    """Return a list that may be empty."""
    items = list(items)
    return listed(items) if items else in_context("an empty list", "none")


def rows_said(rows: Iterable[Row]) -> Text:
    """Return the rows of a preview, each cause with its amount."""
    return said(*(fact(row.words, row.lead) if spoken(row.lead) else row.words for row in rows))


def card_said(card: Tooltip) -> Text:
    """Return a preview under its title."""
    return said(card.title, rows_said(card.rows))


def deeds(words: Words, events: Iterable[Event]) -> Text:
    """Return the headlines that some events have in the log, each with its place."""
    rows = ((words.narrate(event), words.whereabouts(event)) for event in events)
    return said(*(said(row.words, place) for row, place in rows if row and not row.lead))


def account(
    words: Words, events: Sequence[Event], stats: Sequence[Stat], players: Sequence[Player]
) -> Text:
    """Return what was done, and what it did to everyone's numbers."""
    told = [deeds(words, events)]
    for seat, player in enumerate(players):
        if moved := changes(events, stats, seat, player):
            told += moved, *words.repercussions(events, seat)
    return said(*told)


def changes(events: Sequence[Event], stats: Sequence[Stat], seat: int, player: Player) -> Text:
    """Return how far some events move a player's numbers in all. Final scoring has its sheet."""
    own = [e for e in events if isinstance(e, Change) and e.seat == seat and e.phase != "over"]
    totals = ((stat, sum(e.amount for e in own if e.track == stat.track)) for stat in stats)
    moved = [
        # Translators: one of a player's numbers, such as "Income", and a change, such as "+2".
        Message("{track} {change}", track=stat.name, change=signed(total))
        for stat, total in totals
        if total
    ]
    return fact(player.name, separated(moved)) if moved else ""
