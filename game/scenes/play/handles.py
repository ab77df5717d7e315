"""What a lesson or a review is given of the board that it directs."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from game.scenes.common.services import Services
from game.scenes.play.actions import Actions
from game.scenes.play.advice import Advice
from game.scenes.play.runner_up import Contrast
from game.scenes.play.state import TableState
from game.scenes.play.words import Words
from game.table.match import Match


@dataclass(frozen=True, slots=True)
class Handles:
    """The board's state and actions, and the few things that only a director may do."""

    services: Services
    match: Match
    table: TableState[Any]
    actions: Actions
    words: Words
    contrast: Contrast
    bring_into_view: Callable[[Advice], object]
    seek: Callable[[int, bool], object]
    """Stands after so many steps. The flag asks for a single step forward to be animated."""
    show_results: Callable[[], object]

    catch_up: Callable[[], object]
    """Drops what was under way, after the match has gone on without the board."""
