"""Where the plants are that nobody can see, as far as everyone at the table could know."""

from collections.abc import Iterable
from itertools import groupby

from game.rules.powerlines import PowerLinesPosition
from game.rules.powerlines.components import PLANTS
from game.ui.text.tooltip import Row, Tooltip
from game.words.message import Message, Text, plural
from game.words.phrases import separated


def in_ranges(numbers: Iterable[int]) -> Text:
    """Return plants' numbers, with the long runs shortened.

    >>> from game.words.message import plain
    >>> plain(in_ranges([9, 3, 4, 5, 10, 44]))
    '3–5, 9, 10, 44'
    """
    words: list[str] = []
    for _, pairs in groupby(enumerate(sorted(numbers)), lambda pair: pair[1] - pair[0]):
        run = [str(number) for _, number in pairs]
        words += [f"{run[0]}–{run[-1]}"] if len(run) > 2 else run
    return separated(words)


def gone(position: PowerLinesPosition) -> list[Text]:
    """Return wordings of which plants have left the game, from the fullest to the shortest."""
    numbers = [plant.number for plant in position.market.removed]
    if not numbers:
        return [Message("No plant has left the game."), Message("None gone")]
    return [
        Message("Gone: plant {plant}", plant=numbers[0])
        if len(numbers) == 1
        else Message("Gone: {plants}", plants=in_ranges(numbers)),
        plural(
            "{n} is gone. Click to see which.", "{n} are gone. Click to see which.", n=len(numbers)
        ),
        plural("{n} gone", "{n} gone", n=len(numbers)),
    ]


def deck_tooltip(position: PowerLinesPosition) -> Tooltip:
    """Return which plants are gone, and which may yet be drawn."""
    market = position.market
    buried = market.deck if market.step_3_drawn else market.deck[market.above_step_3 + 1 :]
    owned = (plant for company in position.companies for plant in company.plants)
    unseen = PLANTS.keys() - {
        *buried,
        *(plant.number for plant in (*market.plants, *market.removed, *owned)),
    }
    lists = (
        (Message("Gone for good"), [plant.number for plant in market.removed]),
        (
            Message("Still to draw")
            if market.step_3_drawn
            else Message("Put under the Step 3 card"),
            buried,
        ),
        (
            Message(
                "Not seen. {count} of them were set aside at the start.", count=len(market.boxed)
            )
            if market.boxed
            else Message("Not seen"),
            unseen,
        ),
    )
    rows = (
        row
        for title, numbers in lists
        if numbers
        for row in (Row(title, heading=True), Row(in_ranges(numbers)))
    )
    return Tooltip(Message("The other plants"), tuple(rows))
