"""Variants and ratings in words."""

from collections.abc import Iterable

from game.rules.registry import rule_set
from game.rules.twists import TWIST
from game.scenes.boards.registry import BOXES
from game.scenes.common.twist_note import UNNAMED
from game.scenes.menus.records.parts import NOTHING
from game.table.daily import day_of
from game.table.records.careers import Tally, Variant
from game.table.records.ratings import ENOUGH_GAMES, Rating
from game.table.records.record import LONGEST_CHOICE
from game.table.seats import clean_name
from game.words.message import Message, Text, plural
from game.words.phrases import numeral, sentences, separated

PLAYS = Message("Plays"), Message("Games played to the end, by you or by the computer for you.")
WINS = Message("Wins"), Message("A shared win counts. One that the computer finished does not.")


def name_games(tally: Tally, among: Iterable[Variant] = ()) -> Text:
    """Return what some games of one variant were: a town's, daily deals, or else the variant."""
    variant, challenges = (
        tally.outings[0].variant,
        {each.record.challenge for each in tally.outings},
    )
    if all(map(day_of, challenges)):
        return Message("Today’s deal")
    for stop in BOXES[variant.game].stops:
        if challenges == {stop.town.challenge}:
            players = plural("{n} player", "{n} players", n=variant.players)
            return separated([stop.town.name, players]) if variant.players > 2 else stop.town.name
    return describe_variant(variant, among)


def describe_variant(variant: Variant, among: Iterable[Variant] = ()) -> Text:
    """Return the player count and the unusual options, and the edition if only that tells it
    from one of the variants that it stands `among`.
    """
    words: list[Text] = [plural("{n} player", "{n} players", n=variant.players)]
    for key, value in variant.options:
        option = BOXES[variant.game].options.get(key)
        if option and value in option.values:
            name = option.values[value][0]
            words.append(Message("{label}: {value}", label=option.label, value=name))
        elif key == TWIST:
            twist = rule_set(variant.game).twists.listed.get(str(value))
            words.append(twist.name if twist else UNNAMED)
        else:
            kind = rule_set(variant.game).own_files
            titles = {str(title): title for title in kind.titles} if kind else {}
            words.append(titles.get(str(value)) or clean_name(str(value), LONGEST_CHOICE))
    if any(other != variant == other._replace(edition=variant.edition) for other in among):
        words.append(Message("edition {number}", number=variant.edition))
    return separated(words)


def is_rating_shown(tally: Tally) -> bool:
    """Return whether someone has played enough on their own for a rating not to dishearten."""
    own = [
        seat
        for record, seat in tally.counted
        if not (record.hands[seat] or record.seats[seat].marked_moves)
    ]
    return len(own) >= ENOUGH_GAMES


def rating_figure(rating: Rating | None) -> Text:
    """Return a rating, with a question mark while it is rough."""
    if rating is None:
        return NOTHING
    figure = numeral(round(rating.value))
    return figure if rating.settled else Message("{rating}?", rating=figure)


def explain_rating(rating: Rating | None) -> Text:
    """Return what a rating means."""
    rough = plural(
        "It is a rough guess until you have played {n} game against someone.",
        "It is a rough guess until you have played {n} games against someone.",
        n=ENOUGH_GAMES,
    )
    return sentences(
        Message("It rises when you finish ahead of good players, and allows for helping hands."),
        None if rating and rating.settled else rough,
    )
