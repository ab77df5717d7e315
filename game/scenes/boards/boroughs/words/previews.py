"""The card that explains a move before it is made."""

from collections.abc import Hashable, Sequence
from itertools import groupby

from game.rules.boroughs.events import RedLine, TileEffect
from game.rules.boroughs.moves import Basic, Buy, Invest, Lake
from game.rules.events import Change
from game.rules.position import Move
from game.scenes.boards.boroughs.choices import Outcome
from game.scenes.boards.boroughs.words import terms
from game.scenes.common.players import Player
from game.ui.text.tooltip import Row, Tooltip
from game.words.message import Message

_TITLES: dict[type[Move], Message] = {
    Buy: Message("If you build here"),
    Basic: Message("If you build here"),
    Lake: Message("If you make a lake here"),
    Invest: Message("If you invest here"),
}


def preview_tooltip(move: Move, outcome: Outcome, players: Sequence[Player]) -> Tooltip:
    """Return what a move would bring, and what the player does next."""
    rows = outcome_rows(outcome, players)
    if isinstance(move, Basic | Invest):
        rows += (Row(Message("Then you remove a market tile."), heading=True),)
    return Tooltip(_TITLES[type(move)], rows)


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
    return [terms.explain_changes(group) for group in groups.values()]
