"""How far off the next Step is, and the end."""

from typing import NamedTuple

from game.rules.powerlines import PowerLinesPosition
from game.rules.powerlines.components import FIRST_MARKET, PLANTS
from game.scenes.boards.powerlines.words import terms
from game.ui.draw import theme
from game.ui.text.tooltip import Row, Tooltip
from game.words.message import Message, Span, Text, in_context, plural
from game.words.phrases import sentences


class Goal(NamedTuple):
    wordings: list[Text]
    """From the fullest to the shortest."""
    share: float
    """How much of the way has been gone."""


def goals(position: PowerLinesPosition) -> tuple[Goal, Goal]:
    """Return the next Step and the end."""
    return _next_step(position), _towards(
        position, in_context("what is still some way off", "The end"), position.figures.end
    )


def _next_step(position: PowerLinesPosition) -> Goal:
    name = Message("Step 2") if position.step == 1 else Message("Step 3")
    market, goal = position.market, Span(name, theme.INK)
    if position.step == 1 and position.most_cities < position.figures.step_2:
        return _towards(position, name, position.figures.step_2)
    if position.step == 3:
        return Goal([Message("{goal} is the last", goal=goal)], 1)
    if position.step == 1 or market.step_3_drawn:
        return Goal([Message("{goal} is about to begin", goal=goal)], 1)
    words = plural(
        "{goal} in {n} draw", "{goal} in {n} draws", n=market.above_step_3 + 1, goal=goal
    )
    dealt = len(PLANTS) - len(FIRST_MARKET) - len(market.boxed) - position.twist.wind_plants
    return Goal([words], 1 - (market.above_step_3 + 1) / (dealt + 1))


def _towards(position: PowerLinesPosition, name: Message, count: int) -> Goal:
    left, goal = count - position.most_cities, Span(name, theme.INK)
    if left <= 0:
        reached = plural(
            "{goal} at {n} city: reached", "{goal} at {n} cities: reached", n=count, goal=goal
        )
        return Goal([reached, Message("{goal} is reached", goal=goal)], 1)
    full = plural(
        "{goal} at {n} city: {left} to go",
        "{goal} at {n} cities: {left} to go",
        n=count,
        goal=goal,
        left=left,
    )
    brief = plural("{goal} in {n} city", "{goal} in {n} cities", n=left, goal=goal)
    return Goal([full, brief], position.most_cities / count)


def tooltip(position: PowerLinesPosition) -> Tooltip:
    """Return what brings on each Step, and the end."""
    figures, market = position.figures, position.market
    under = (
        None
        if market.step_3_drawn
        else plural("It lies under {n} more.", "It lies under {n} more.", n=market.above_step_3)
    )
    rows = (
        Row(
            plural(
                "Once someone has {n} city. Two players can share a city.",
                "Once someone has {n} cities. Two players can share a city.",
                n=figures.step_2,
            ),
            Message("Step 2"),
        ),
        Row(
            sentences(
                Message("When its card is drawn from the plants. Three can share a city."), under
            ),
            Message("Step 3"),
        ),
        Row(
            plural(
                "Once someone has {n} city. Whoever powers most wins.",
                "Once someone has {n} cities. Whoever powers most wins.",
                n=figures.end,
            ),
            in_context("what is still some way off", "The end"),
        ),
    )
    return Tooltip(
        Message("The largest network has {cities}", cities=terms.cities(position.most_cities)), rows
    )
