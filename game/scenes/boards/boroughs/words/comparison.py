"""Parts what a piece does in every place from what sets one apart, to compare them by ear."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import reduce
from itertools import groupby
from operator import and_, itemgetter

from game.rules.boroughs.events import Price, Upkeep
from game.scenes.boards.boroughs.choices import Pick, Placement
from game.scenes.boards.boroughs.state import BoroughsTable
from game.scenes.boards.boroughs.words import previews, terms
from game.scenes.play.aloud import fact, rows_said, said
from game.ui.text.tooltip import Row
from game.words.message import Message, Text, spoken
from game.words.phrases import separated, signed

_EVERY_TURN = Upkeep.INCOME, Upkeep.GROWTH
"""These follow from the totals, so they are not said."""


@dataclass(frozen=True, slots=True)
class Account:
    """A preview, or a part of one."""

    totals: frozenset[tuple[str, int]]
    warnings: frozenset[Text]
    causes: Counter[tuple[Row | None, Row]]
    """Each row, with the heading that it stands under."""

    def __and__(self, other: "Account") -> "Account":
        return Account(
            self.totals & other.totals, self.warnings & other.warnings, self.causes & other.causes
        )

    def __sub__(self, other: "Account") -> "Account":
        return Account(
            self.totals - other.totals, self.warnings - other.warnings, self.causes - other.causes
        )

    def outcome(self) -> Text:
        """Return the totals that are not nought, and the red lines that are crossed."""
        totals = dict(self.totals)
        gains = [
            Message("{track} {change}", track=stat.name, change=signed(totals[stat.track]))
            for stat in terms.STATS
            if totals.get(stat.track)
        ]
        return said(separated(gains) if gains else None, *self.warnings)

    def reasons(self) -> Text:
        """Return each cause with its amount."""
        groups = []
        for heading, under in groupby(self.causes.elements(), itemgetter(0)):
            rows = rows_said(row for _, row in under)
            groups.append(fact(heading.words, rows) if heading else rows)
        return said(*groups)


def in_every_place(table: BoroughsTable, pick: Pick) -> Text:
    """Return what a piece costs, and what it does wherever it goes."""
    if not (moves := table.choices.targets.get(pick)):
        return ""
    shared = _shared(table, pick)
    alike = said(shared.outcome(), shared.reasons())
    return said(
        # An investment costs what its tile did, so there the price belongs to the place.
        None if pick.kind == "invest" else cost_of(table, next(iter(moves.values()))),
        fact(Message("In every place"), alike) if spoken(alike) else None,
        previews.THEN_REMOVE if pick.kind in ("basic", "invest") else None,
    )


def particular_to(table: BoroughsTable, move: Placement) -> Account:
    """Return what a placement does that not every place for its piece would."""
    return _account(table, move) - _shared(table, Pick.behind(move))


def cost_of(table: BoroughsTable, move: Placement) -> Message:
    """Return a move's price, which is said before anything that it brings."""
    outcome = table.choices.outcome(move)
    price = outcome.gains.get("cash", 0) - outcome.total("cash")
    return Message("It costs ${price}.", price=price) if price else Message("It is free.")


def _account(table: BoroughsTable, move: Placement) -> Account:
    outcome = table.choices.outcome(move)
    later = [each for each in outcome.at_turn_end if each.cause not in _EVERY_TURN]
    now = [each for each in outcome.at_once if not isinstance(each.cause, Price)]
    rows = previews.outcome_rows(replace(outcome, at_once=now, at_turn_end=later), table.players)
    causes, heading = Counter[tuple[Row | None, Row]](), None
    for row in rows:
        if row.heading:
            heading = row
        else:
            causes[heading, row] += 1
    totals = frozenset((stat.track, outcome.gains.get(stat.track, 0)) for stat in terms.STATS)
    return Account(totals, frozenset(previews.red_lines_crossed(outcome)[:1]), causes)


def _shared(table: BoroughsTable, pick: Pick) -> Account:
    known = table.derive(_shared_by_pick)
    if pick not in known:
        moves = table.choices.targets[pick].values()
        known[pick] = reduce(and_, (_account(table, move) for move in moves))
    return known[pick]


def _shared_by_pick(table: BoroughsTable) -> dict[Pick, Account]:
    """Filled as pieces are picked up, since each takes a preview of all its places."""
    return {}
