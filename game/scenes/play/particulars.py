"""What sets one game apart, as its board shows it: a twist, a town's stars or a day's target."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from pygame import FRect

from game.rules.registry import rule_set
from game.scenes.common.aims import Aim, draw_rail, terms_of
from game.scenes.common.twist_note import TwistNote
from game.scenes.play.design import Teaching
from game.scenes.play.flow.hints import Adviser
from game.scenes.play.flow.session import Session
from game.scenes.play.flow.stars import StarWatch
from game.scenes.play.parts.top_bar import Plaque
from game.scenes.play.state import TableState
from game.scenes.play.target import Target
from game.scenes.sheets.briefing import Briefing
from game.scenes.sheets.how_to_win import HowToWin
from game.table import titles
from game.table.journey.visit import Visit
from game.ui import widgets
from game.ui.access.controls import Control, Role
from game.ui.canvas import Canvas
from game.ui.draw import rects
from game.ui.draw.art import Sprite
from game.ui.text.tooltip import Row, Tooltip
from game.words.message import Message
from game.words.phrases import sentences

_KEY = "stars"
_CELL, _STAR, _MARGIN = 28, 21, 6


class Particulars:
    def __init__(
        self, session: Session, table: TableState[Any], teaching: Teaching, adviser: Adviser
    ) -> None:
        services, match = session.services, session.match
        self._session, self._stage, self._teaching = session, session.stage, teaching
        self._setup, self._game = table.setup, rule_set(match.save.game).title
        self.twist = TwistNote.of(table.setup)
        self.visit = Visit.of(services.journey, services.family, match)
        self._watch = StarWatch(session, table, self.visit) if self.visit else None
        deal = services.dailies.deal_of(match.reviewed or match)
        self._target = Target(session, table, adviser, deal) if deal else None

    @property
    def title(self) -> Message:
        """The town's name, or else the game's. A second try says that it is one."""
        if (save := self._session.match.save).title == str(titles.second_try(save.game)):
            return Message("A second try")
        return self.visit.stop.town.name if self.visit else self._game

    @property
    def plaque(self) -> Plaque | None:
        """What stands beside the title. An ordinary game has nothing."""
        if self._target:
            return self._target.plaque
        cells = len(self._aims) + bool(self.twist)
        return Plaque(cells * _CELL + 2 * _MARGIN, self._draw) if cells else None

    def update(self, dt: float) -> bool:
        """Let time pass, and return whether the picture has changed."""
        if self._target:
            return self._target.update()
        return self._watch is not None and self._watch.update(dt)

    def brief(self, opening: bool = False) -> None:
        """Open the card with the twist and the stars, if there are any."""
        if self.twist or self._aims:
            about = self.twist, self.visit, self._aims, self._session.players[-1]
            self._stage.push(Briefing(self._stage, *about, self.tell_how_to_win, opening))

    def tell_how_to_win(self) -> None:
        """Open the card that says how the game is won."""
        self._stage.push(HowToWin(self._stage, self._game, self._teaching.how_to_win(self._setup)))

    @property
    def _aims(self) -> Sequence[Aim]:
        return self._watch.aims if self._watch else ()

    def _draw(self, canvas: Canvas, rect: FRect) -> None:
        aims, twist = self._aims, self.twist
        name = sentences(
            Message("{deed}.", deed=twist.title) if twist else None,
            *(aim.spoken for aim in aims),
            terms_of(self.visit) if self.visit else None,
        )
        tip = partial(self._tooltip, aims)
        canvas.add(Control(_KEY, rect, Role.BUTTON, name, self.brief, tip, tip_below=True))
        widgets.button_face(canvas, _KEY, rect, "", widgets.FLOATING, 14, enabled=True)
        face = rects.inset(rect.move_to(height=rect.h - 3), _MARGIN, 0)
        cells = rects.columns(face, len(aims) + bool(twist))
        for aim, cell in zip(aims, cells, strict=False):
            canvas.picture(Sprite(aim.icon.sprite, _STAR), (cell.centerx, cell.centery - 4))
            draw_rail(canvas, rects.centred(_STAR + 1, 4, (cell.centerx, cell.centery + 11)), aim)
        if twist:
            canvas.picture(twist.sign(_STAR + 1), cells[-1].center)

    def _tooltip(self, aims: Sequence[Aim]) -> Tooltip:
        rows = [
            Row(Message("{label}: {value}", label=aim.say, value=aim.figures), (aim.icon,))
            for aim in aims
        ]
        if self.visit and (self.visit.aided or self.visit.forfeit):
            rows.append(Row(terms_of(self.visit)))
        if self.twist:
            rows += Row(self.twist.title, heading=True), Row(self.twist.rules)
        return Tooltip(Message("If it ended now") if aims else "", tuple(rows), widest_text=340)
