"""Where good moves are marked: once each, on the plant, fuel, city or button that is chosen."""

from collections.abc import Hashable, Sequence

from pygame import FRect

from game.rules.powerlines.moves import Build
from game.scenes.boards.powerlines.phases.auction import BLOCK
from game.scenes.boards.powerlines.phases.building import HOUSE
from game.scenes.boards.powerlines.phases.phase import PhaseView
from game.scenes.boards.powerlines.state import PowerLinesTable
from game.scenes.boards.powerlines.words.hints import put_in_words
from game.scenes.play.advice import Advice, Hint, Locator


def good_moves(
    table: PowerLinesTable, desk: PhaseView, moves: Sequence[Advice], places_of: Locator
) -> list[Hint]:
    """Return the marks. Of several turns that begin with the same touch, only the best has one."""
    # Whether a player does well to bid or to build would tell the others of their money.
    if table.purses.private:
        return []

    def choices(*keys: Hashable) -> list[FRect]:
        return places_of(*(key for key in keys if key not in (BLOCK, HOUSE)))

    marks: list[Hint] = []
    for advice in moves:
        places = desk.pointers(advice, choices)[:1]
        pins = []
        if isinstance(advice.moves[0], Build):
            # A town has its price above it and its name below, and may be out of view.
            room = table.layout.map
            places = [place for place in places if room and room.collidepoint(place.center)]
            pins = [place.center for place in places]
        if not places or all(places != each.places for each in marks):
            marks.append(Hint(*put_in_words(table.position, advice), places, pins))
    return marks
