"""A player's city: a column for each resource, for landmarks and for civic buildings."""

from functools import partial

from pygame import FRect

from game.rules.townwright import scoring
from game.rules.townwright.town import Town
from game.scenes.boards.townwright import palette
from game.scenes.boards.townwright.draft import Draft
from game.scenes.boards.townwright.state import TownwrightTable
from game.scenes.boards.townwright.views import plots
from game.scenes.boards.townwright.views.faces import Plot, TokenFace, face_tooltip, token_tooltip
from game.scenes.boards.townwright.words import log, terms
from game.ui import widgets
from game.ui.access.controls import Control, Role
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.text import styles
from game.words.message import Message

_MEANINGS = {
    "landmark": Message("Landmarks score points, and produce nothing."),
    "civic": Message("Each civic building earns a civic token."),
}


class CityView:
    def __init__(self, table: TownwrightTable, draft: Draft) -> None:
        self._table, self._draft = table, draft

    def draw(self, canvas: Canvas) -> None:
        """Draw the city on show, with its controls."""
        table, seat = self._table, self._table.viewed
        town, panel = table.shown.towns[seat], table.layout.city
        canvas.panel(panel, theme.PAPER, shadow=3)
        heading, grid, shelf = plots.sections(panel, town)
        points = terms.POINTS, " ", terms.points(table.number(seat, "points"))
        taken = canvas.text(points, (heading.right - 4, heading.centery), styles.LABEL, "right")
        explain = partial(log.points_tooltip, table.position, seat)
        canvas.add(Control("points", taken.inflate(8, 12), Role.NOTE, points, tip=explain))
        title = canvas.first_fitting(
            table.titles(Message("Your city"), Message("{name}’s city"), Message("City")),
            styles.LABEL,
            taken.left - heading.x - 12,
        )
        canvas.text(title, (heading.x + 4, heading.centery), styles.LABEL)

        plan = plots.plan_of(panel, town)
        self._draw_columns(canvas, plan, town)
        self._draw_plots(canvas, plan)
        if not town.city:
            hint = widgets.Chip(Message("Buildings go here"), styles.SMALL_MUTED, theme.PAPER)
            canvas.picture(hint, grid.center)
        if shelf:
            self._draw_tokens(canvas, shelf, town)

    def _draw_columns(self, canvas: Canvas, plan: plots.Plan, town: Town) -> None:
        for kind, column in plan.columns.items():
            meaning = _MEANINGS.get(
                kind,
                Message(
                    "Each of these pays 1 {resource} in every turn.", resource=terms.icon(kind).word
                ),
            )
            canvas.add(
                Control(("column", kind), column, Role.NOTE, terms.icon(kind).word, tip=meaning)
            )
            canvas.panel(column, palette.COLUMN, radius=9)
            count = sum(plots.kind_of(card) == kind for card in town.city)
            head = terms.icon(kind), f" {count}" if column.w > 44 else str(count)
            style = styles.LABEL.sized(17 if column.w > 36 else 12)
            canvas.text(head, plan.heads[kind].center, style, "centre")

    def _draw_plots(self, canvas: Canvas, plan: plots.Plan) -> None:
        table = self._table
        purchase = self._draft.purchase if table.viewed == table.person else None
        paying = purchase.producers if purchase else []
        newest = table.deeds.newest_buildings(table.viewed)
        for card, plot in plan.plots.items():
            canvas.add(
                Control(
                    ("built", card), plot, Role.PIECE, card.name, tip=partial(face_tooltip, card)
                )
            )
            if card in paying:
                canvas.panel(plot.inflate(4, 4), theme.ACCENT_DEEP, radius=9)
            elif card in newest and not purchase:
                canvas.panel(plot.inflate(4, 4), theme.GAIN, radius=9)
            canvas.picture(Plot(card, plot.size, card in paying, plan.packed), plot.center)

    def _draw_tokens(self, canvas: Canvas, shelf: FRect, town: Town) -> None:
        position = self._table.position
        label, style = Message("Tokens"), styles.NOTE_HEADING
        if len(town.tokens) * (shelf.h + 3) + 60 <= shelf.w:
            canvas.text(label, (shelf.x + 4, shelf.centery), style)
            shelf = rects.cut_left(shelf, 58)[1]
        pitch = min(shelf.h + 3, (shelf.w - shelf.h) / max(1, len(town.tokens) - 1))
        for index, token in enumerate(town.tokens):
            rect = FRect(shelf.x + index * pitch, shelf.y, shelf.h, shelf.h)
            worth: int | None = scoring.worth(token, town)
            note = Message("It scores {points} now.", points=worth or 0)
            if position.is_rival(self._table.viewed):
                worth, note = (
                    None,
                    Message("The Rival ignores this, and scores the same for every token."),
                )
            canvas.add(
                Control(
                    ("owned", token),
                    rect,
                    Role.PIECE,
                    terms.describe_token(token)[0],
                    tip=partial(token_tooltip, token, note),
                )
            )
            canvas.picture(TokenFace(token, shelf.h, worth), rect.center)
