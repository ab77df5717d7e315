"""Giving up a plant too many, and choosing the fuel to keep."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.rules.powerlines import fuel
from game.rules.powerlines.components import Fuel, Plant
from game.rules.powerlines.moves import Keep, Scrap
from game.scenes.boards.powerlines.phases.phase import PhaseView, draw_paper
from game.scenes.boards.powerlines.views import faces
from game.scenes.boards.powerlines.views.faces import PlantFace, plant_tooltip
from game.scenes.boards.powerlines.words import prompts, spoken, terms
from game.scenes.play.advice import Advice, Locator
from game.scenes.play.words import Prompt
from game.ui import widgets
from game.ui.access.controls import Control, Role
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.text import styles
from game.words.message import Message, Text, plural


class ScrapPhase(PhaseView):
    def prompt(self, name: str) -> Prompt:
        return prompts.scrapping(name, self.position.figures.plant_limit)

    def pointers(self, advice: Advice, places_of: Locator) -> Sequence[FRect]:
        return places_of(advice.moves[0])

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        table = self.table
        plants = table.shown.companies[table.acting or 0].plants
        room = draw_paper(
            canvas,
            rect,
            Message("One plant too many"),
            [Message("Fuel that fits elsewhere is kept"), ""],
        )
        room = rects.centred(min(room.w, 140 * len(plants)), min(room.h, 170), room.center)
        for plant, cell in zip(plants, rects.columns(room, len(plants), gap=6), strict=True):
            face = PlantFace(plant, faces.widest_in(cell.inflate(-6, -28), 124))
            card = face.rect((cell.centerx, cell.centery - 9))
            move = Scrap(plant)
            offered = self.live and not table.objection(move)
            tip = partial(plant_tooltip, plant, self.track)
            control = Control(
                move, card, Role.PIECE, terms.title(plant), tip=tip, preferred=offered
            )
            if offered:
                control.on_click = partial(self.actions.attempt, move)
                hovered = canvas.attention.hovered == move
                canvas.panel(card.inflate(6, 6), theme.LOSS if hovered else theme.ACCENT, 13)
            elif self.live:
                control.on_tap = partial(self.actions.attempt, move)
            canvas.add(control)
            canvas.picture(face, card.center, shadow=2)
            if self.live:
                wordings, colour = (
                    self._loss(plant)
                    if offered
                    else ([Message("just bought"), Message("new")], theme.MUTED)
                )
                control.in_full = partial(spoken.plant, plant, wordings[0])
                control.asleep = not offered
                style = styles.NOTE_BOLD.coloured(colour)
                words = canvas.first_fitting(wordings, style, cell.w)
                canvas.text(words, (cell.centerx, card.bottom + 13), style, "centre")

    def _loss(self, plant: Plant) -> tuple[Sequence[Text], str]:
        company = self.position.mover
        kept, *others = fuel.keepable(company.without(plant), company.stock)
        lost = fuel.minus(company.stock, kept)
        if not any(lost):
            return [Message("no fuel is lost"), Message("no loss")], theme.GAIN
        icons = (terms.kind_icon(plant), str(sum(lost))) if others else terms.stock_icons(lost)
        words = (
            plural("{n} coal or oil", "{n} coal or oil", n=sum(lost))
            if others
            else terms.stock_words(lost)
        )
        return [
            Message("loses {fuel}", fuel=words),
            Message("loses {fuel}", fuel=icons),
            icons,
        ], theme.LOSS


class KeepPhase(PhaseView):
    def prompt(self, name: str) -> Prompt:
        return prompts.keeping(name)

    def pointers(self, advice: Advice, places_of: Locator) -> Sequence[FRect]:
        return places_of(advice.moves[0])

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        room = draw_paper(canvas, rect, Message("Coal and oil to keep"))
        mixes = [
            move for move in self.position.legal_moves() if isinstance(move, Keep) and self.live
        ]
        lines = [mixes[first : first + 4] for first in range(0, len(mixes), 4)]
        for index, line in enumerate(lines):
            y = room.centery + 54 * (index - (len(lines) - 1) / 2)
            row = rects.centred(min(room.w, 130 * len(line)), 46, (room.centerx, y))
            for move, place in zip(line, rects.columns(row, len(line), gap=6), strict=True):
                label = (
                    terms.fuel_icon(Fuel.COAL),
                    f"{move.coal} ",
                    terms.fuel_icon(Fuel.OIL),
                    str(move.oil),
                )
                tip = Message("Keep {coal} coal and {oil} oil", coal=move.coal, oil=move.oil)
                widgets.button(
                    canvas,
                    move,
                    place,
                    label,
                    partial(self.actions.commit, move),
                    tip=tip,
                    name=tip,
                )
