"""The news that everyone at the table should notice."""

from collections.abc import Sequence

from game.rules.events import Event
from game.rules.powerlines import PowerLinesPosition
from game.rules.powerlines.events import (
    Built,
    Phase,
    StepBegan,
)
from game.scenes.boards.powerlines.words import terms
from game.scenes.common.players import Player
from game.scenes.play.words import Banner
from game.ui.draw import theme
from game.ui.text.glyphs import glyph_icon
from game.words.message import Message, plural
from game.words.phrases import sentences


def announcement(
    event: Event, before: PowerLinesPosition, after: PowerLinesPosition, players: Sequence[Player]
) -> Banner | None:
    """For an event of the step between two positions."""
    if isinstance(event, StepBegan):
        return _step_banner(after, event.step)
    end = after.figures.end
    if isinstance(event, Built) and after.phase is Phase.BUILD and not before.is_last_round:
        deciding_city = after.companies[event.seat].cities[end - 1 : end]
        if event.city in deciding_city:
            return _last_round_banner(players[event.seat].name, end)
    return None


def _step_banner(position: PowerLinesPosition, step: int) -> Banner:
    refill = terms.stock_words(position.figures.refills[step - 1])
    if step == 2:
        change = Message(
            "A second player may now build in each city, for ${price}. The lowest plant goes.",
            price=position.figures.fees[1],
        )
    else:
        change = Message(
            "A third player may build in each city, for ${price}. All plants are for sale.",
            price=position.figures.fees[2],
        )
    return Banner(
        Message("Step {step} begins", step=step),
        sentences(change, Message("Each round now brings {fuel}.", fuel=refill)),
        theme.ACCENT,
        important=True,
    )


def _last_round_banner(name: str, cities: int) -> Banner:
    detail = plural(
        "{name} has {n} city. When everyone has built, whoever can power most wins.",
        "{name} has {n} cities. When everyone has built, whoever can power most wins.",
        name=name,
        n=cities,
    )
    return Banner(
        (glyph_icon("flag"), " ", Message("The last round")), detail, theme.ACCENT, important=True
    )
