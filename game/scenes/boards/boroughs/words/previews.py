"""What a move would bring, cause by cause, before it is made."""

from collections.abc import Hashable, Sequence
from itertools import groupby

from game.rules.boroughs import BoroughsPosition
from game.rules.boroughs.events import RedLine, TileEffect
from game.rules.boroughs.moves import Basic, Invest
from game.rules.events import Change
from game.scenes.boards.boroughs.choices import Outcome, Pick, Placement
from game.scenes.boards.boroughs.words import terms
from game.scenes.common.players import Player
from game.ui.text.tooltip import Row
from game.words.message import Message, Text, chained, plural
from game.words.phrases import listed

THEN_REMOVE = Message("Then you remove a market tile.")


def titles(move: Placement, position: BoroughsPosition) -> list[Text]:
    """Return wordings of a move's heading, the fullest first."""
    tile = Pick.behind(move).tile(position)
    if tile is None:
        return [Message("If you invest here"), Message("Invest")]
    if tile.is_lake:
        return [Message("A lake here")]
    here = (Message("{tile} here", tile=name) for name in terms.names(tile))
    return [*here, terms.names(tile)[-1]]


def red_lines_crossed(outcome: Outcome) -> list[Text]:
    """Return wordings of a warning, if the move itself grows past red lines."""
    lines = {
        cause.population
        for change in outcome.at_once
        if change.seat == outcome.seat
        and isinstance(cause := change.cause, RedLine)
        and cause.upward
    }
    if not lines:
        return []
    figures = listed(map(str, sorted(lines)))
    return [
        plural(
            "Crosses the red line at {at}", "Crosses red lines at {at}", n=len(lines), at=figures
        ),
        plural("Crosses {n} red line", "Crosses {n} red lines", n=len(lines)),
    ]


def placement_rows(move: Placement, outcome: Outcome, players: Sequence[Player]) -> tuple[Row, ...]:
    """Return what a placement would bring, and what the player does next."""
    rows = outcome_rows(outcome, players)
    if isinstance(move, Basic | Invest):
        rows += (Row(THEN_REMOVE, heading=True),)
    return rows


def outcome_rows(outcome: Outcome, players: Sequence[Player]) -> tuple[Row, ...]:
    """Return a move's changes: the mover's, the others', and those at the turn's end."""
    rows = _rows([change for change in outcome.at_once if change.seat == outcome.seat])
    others = [change for change in outcome.at_once if change.seat != outcome.seat]
    for seat, changes in groupby(others, lambda change: change.seat):
        rows.append(Row(Message("For {player}", player=players[seat].tag), heading=True))
        rows += _rows(list(changes))
    if outcome.at_turn_end:
        rows.append(Row(Message("Then, as your turn ends"), heading=True))
        rows += _rows(outcome.at_turn_end)
    return tuple(rows)


def _rows(changes: list[Change]) -> list[Row]:
    """Late in a game one move can cross a dozen red lines, so what they repeat is summed."""
    groups: dict[Hashable, list[Change]] = {}
    for index, change in enumerate(changes):
        cause = change.cause
        if isinstance(cause, RedLine):
            groups.setdefault((change.track, cause.upward), []).append(change)
        elif isinstance(cause, TileEffect) and cause.effect.trigger == "line":
            groups.setdefault(cause, []).append(change)
        else:
            groups[index] = [change]
    rows: list[Row] = []
    for group in groups.values():
        row = terms.explain_changes(group)
        # A red line takes income and reputation alike, which one row can say.
        if isinstance(group[0].cause, RedLine) and rows and rows[-1].words == row.words:
            row = Row(row.words, chained(rows.pop().lead, " ", row.lead))
        rows.append(row)
    return rows
