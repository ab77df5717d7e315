"""Asks a game's box what was done in it that earns a badge."""

from collections.abc import Sequence

from game.scenes.boards.registry import BOXES
from game.scenes.results import badges, common_badges
from game.table.match import Played


def feats_of(game: str, history: Sequence[Played]) -> list[list[str]]:
    """Return, by seat, the ids of the badges that were earned in a finished game."""
    finale = BOXES[game].board.finale
    ending = badges.Ending(history, finale.feats(history))
    return badges.judge((*common_badges.BADGES, *finale.badges), ending)
