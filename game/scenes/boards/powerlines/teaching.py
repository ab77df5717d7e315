"""Power Lines' part in the rulebook, the tips and the announcements."""

from collections.abc import Sequence
from functools import cache
from itertools import groupby

from game.rules.events import Change, Event
from game.rules.powerlines import PowerLinesPosition
from game.rules.powerlines.components import FEES, FIRST_TRACK, FUELS, PLANTS, SPACES, Fuel
from game.rules.powerlines.events import (
    Because,
    Built,
    Drawn,
    Exit,
    Ordered,
    Phase,
    Retired,
    StepBegan,
)
from game.scenes.boards.powerlines.phases.building import house_of
from game.scenes.boards.powerlines.views.faces import plant_tooltip
from game.scenes.boards.powerlines.words import terms
from game.scenes.play.parts.banner import Banner
from game.scenes.play.parts.players import Player
from game.scenes.play.parts.top_bar import GAME_OVER, Progress
from game.scenes.play.view import Teaching
from game.scenes.rulebook.gallery import Section
from game.table.match import Played
from game.ui.draw import theme
from game.ui.draw.art import Sprite
from game.ui.text.tooltip import Row, Tooltip
from game.ui.text.typography import Icon

PHASES: dict[str, str] = {
    Phase.AUCTION: "Auction",
    Phase.SCRAP: "Auction",
    Phase.KEEP: "Auction",
    Phase.FUEL: "Fuel",
    Phase.BUILD: "Build",
    Phase.POWER: "Power",
}

_SECTIONS = ("Small plants", "Medium plants", "Large plants")


@cache
def _gallery() -> list[Section]:
    sizes = groupby(PLANTS.values(), lambda plant: min(plant.number // 15, 2))
    sections = [
        Section(_SECTIONS[size], [plant_tooltip(plant) for plant in plants])
        for size, plants in sizes
    ]
    fees = Row("The first in a city costs ${}, the second ${} and the third ${}.".format(*FEES))
    house = Tooltip("House", (fees,), house_of("orange", 64))
    return [*sections, Section("Fuel and houses", [*map(_fuel_tooltip, Fuel), house])]


def progress(phase: Phase, number: int, shown: PowerLinesPosition) -> Progress:
    """`number` is the round's."""
    if phase is Phase.OVER:
        return GAME_OVER
    last = shown.most_cities >= shown.figures.end
    words = "Last round" if last else f"Round {number} · Step {shown.step}"
    return Progress(words, list(dict.fromkeys(PHASES.values())), PHASES[phase], last)


def announcement(
    event: Event, before: PowerLinesPosition, after: PowerLinesPosition, players: Sequence[Player]
) -> Banner | None:
    """For an event of the step between two positions."""
    if isinstance(event, StepBegan):
        return _step_banner(after, event.step)
    end = after.figures.end
    if isinstance(event, Built) and after.phase is Phase.BUILD and before.most_cities < end:
        deciding_city = after.companies[event.seat].cities[end - 1 : end]
        if event.city in deciding_city:
            return _last_round_banner(players[event.seat].name, end)
    return None


def _step_banner(position: PowerLinesPosition, step: int) -> Banner:
    refill = terms.stock_words(position.figures.refills[step - 1])
    if step == 2:
        change = (
            f"A second player may now build in each city, for ${FEES[1]}. The lowest plant goes."
        )
    else:
        change = f"A third player may build in each city, for ${FEES[2]}. All plants are for sale."
    return Banner(
        f"Step {step} begins",
        f"{change} Each round now brings {refill}.",
        theme.ACCENT,
        important=True,
    )


def _last_round_banner(name: str, cities: int) -> Banner:
    detail = f"{name} has {cities} cities. When everyone has built, whoever can power most wins."
    return Banner((Icon("glyphs/flag"), " The last round"), detail, theme.ACCENT, important=True)


def _tip_for(event: Event, played: Played) -> tuple[str, str] | None:
    match event:
        case Ordered():
            return "order", "Being behind pays: the last in order buys fuel and builds first."
        case Retired(why=Exit.OUTGROWN):
            return "outgrown", "A plant leaves the market once someone’s cities outnumber it."
        case Retired(why=Exit.NO_SALE):
            return "no sale", "When nobody buys a plant, the lowest one leaves the market."
        case Drawn(plant=None):
            return "step 3", "The Step 3 card is drawn. Step 3 begins when this phase ends."
        case Change(cause=Because.SCRAPPING, track=track) if track in FUELS:
            return "lost fuel", "Fuel that no longer fits on a player’s plants is lost."
        case Built() if len(event.route) > 2:
            return "through", "Lines may pass through any city, even a full one."
        case Built():
            return "fresh", "A dark ring marks each house that was built this round."
    return None


def _fuel_tooltip(fuel: Fuel) -> Tooltip:
    spaces = SPACES[fuel]
    rows = (
        Row(f"{len(spaces)} tokens, at ${spaces[0]} to ${spaces[-1]}."),
        Row(f"At first {FIRST_TRACK[fuel]} are for sale, from ${spaces[-FIRST_TRACK[fuel]]}."),
    )
    return Tooltip(fuel.word.capitalize(), rows, Sprite(terms.fuel_icon(fuel).sprite, 56))


TEACHING = Teaching(PHASES | {Phase.OVER: "The end"}, _gallery, _tip_for)
