"""The row of buttons under the podium."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from game.scenes.common.services import Services
from game.scenes.results import layout
from game.scenes.results.layout import Frame
from game.scenes.results.outcome import Outcome
from game.scenes.results.postcard_screen import PostcardScreen
from game.scenes.results.score_table import ScoreTable
from game.scenes.results.stars_won import TownFinale
from game.scenes.results.time_lapse import TimeLapse
from game.table import lineup
from game.table.daily import Daily
from game.table.match import Match
from game.ui import widgets
from game.ui.access.controls import Action
from game.ui.canvas import Canvas
from game.ui.draw import rects
from game.ui.text import styles
from game.ui.text.glyphs import glyph_icon
from game.words.message import Message, Text

_MAIN = "again"
"""The key of the main button, whose type is larger."""


class Button(NamedTuple):
    key: str
    glyph: str
    label: Message
    action: Action
    tip: Message | None = None


def buttons_for(
    services: Services, outcome: Outcome, town: TownFinale | None, daily: Daily | None
) -> list[Button]:
    """Return the buttons. The ways to play again differ for a town and for a daily deal."""
    stage = services.stage
    # A person is likelier than the computer to want a postcard.
    sender = min(outcome.by_place, key=lambda seat: bool(outcome.players[seat].kind))
    if town:
        again = [
            Button(_MAIN, "flag", Message("To the map"), town.travel_on),
            Button("same", "redo", Message("Try again"), town.try_again),
        ]
    elif daily:
        again = _after_a_daily_deal(services, outcome.kept, daily)
    else:
        again = _rematches(services, outcome.kept)
    return [
        Button(
            "sheet", "log", Message("Score sheet"), lambda: stage.push(ScoreTable(stage, outcome))
        ),
        Button(
            "time-lapse",
            "play",
            Message("Time-lapse"),
            lambda: stage.push(TimeLapse(services, outcome)),
            Message("Watch the towns grow"),
        ),
        Button(
            "postcard",
            "picture",
            Message("Postcard"),
            lambda: stage.push(PostcardScreen(services, outcome, sender, naming=False)),
            Message("Name a town, and save its picture"),
        ),
        *again,
        Button(
            "review",
            "hint",
            Message("Review"),
            partial(services.go.review, outcome.match),
            Message("Step through it, with the coach’s opinion"),
        ),
        Button("table", "eye", Message("See the table"), stage.pop),
    ]


def draw_buttons(canvas: Canvas, frame: Frame, buttons: Sequence[Button]) -> None:
    """Draw them in a row, with their glyphs if there is room."""
    gap, style = (10, styles.LABEL.sized(16)) if frame.roomy else (5, styles.LABEL.sized(14))
    labels: list[Text] = [(glyph_icon(each.glyph), " ", each.label) for each in buttons]
    if sum(canvas.measure(label, style) + 20 + gap for label in labels) > frame.buttons.w:
        labels = [each.label for each in buttons]
    sizes = [style.size + 2 * (frame.roomy and each.key == _MAIN) for each in buttons]
    needs = list(map(canvas.measure, labels, map(style.sized, sizes)))
    cells = layout.button_cells(frame.buttons, needs, gap)
    for each, label, size, cell in zip(buttons, labels, sizes, cells, strict=True):
        main = each.key == _MAIN
        look = widgets.MAIN if main else widgets.FLOATING
        place = cell if main or not frame.roomy else rects.inset(cell, 0, 3)
        widgets.button(
            canvas, each.key, place, label, each.action, look, each.tip, size, each.label
        )


def _after_a_daily_deal(services: Services, match: Match, daily: Daily) -> list[Button]:
    go = services.go
    return [
        Button(
            _MAIN,
            "flag",
            Message("The family’s table"),
            partial(go.daily, daily.game, daily.day),
            Message("See how everyone did"),
        ),
        Button(
            "same",
            "dice",
            Message("Same deal again"),
            lambda: go.play(daily.begin(match.save.seats[0])),
            Message("The family’s table marks it as a later try"),
        ),
    ]


def _rematches(services: Services, match: Match) -> list[Button]:
    go = services.go
    buttons = [
        Button(
            _MAIN,
            "redo",
            Message("Play again"),
            lambda: go.play(lineup.rematch(match, services.rng)),
            Message("The same players, and a new deal"),
        ),
        Button(
            "same",
            "dice",
            Message("Same deal again"),
            lambda: go.play(lineup.replay(match)),
            Message("Everyone keeps their seat"),
        ),
        Button(
            "swapped",
            "person",
            Message("Same deal, seats swapped"),
            lambda: go.play(lineup.swapped(match)),
            Message("Everyone moves up one seat, and keeps their helping hand"),
        ),
    ]
    return buttons if len(match.seats) > 1 else buttons[:-1]
