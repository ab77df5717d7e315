"""What the finale says of the deal: its code and, for a daily one, the result to beat."""

from pygame import FRect

from game.scenes.common.deal_code import DealCode
from game.scenes.common.par import PAR_HEIGHT, draw_par
from game.scenes.common.services import Services
from game.scenes.results.heading import under_the_corner
from game.scenes.results.layout import Frame
from game.scenes.results.outcome import Outcome
from game.table.daily import Pacer, Result
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.words.message import Message


class DealCorner:
    def __init__(self, services: Services, outcome: Outcome) -> None:
        self._code = DealCode(outcome.code) if outcome.code else None
        self._match = match = outcome.kept
        self.daily = services.dailies.deal_of(match)
        self._pacer = Pacer(services.dailies, self.daily, services.worker) if self.daily else None
        if outcome.match.reviewed and self._pacer and not self._pacer.result:
            self._pacer = None  # The review has the worker.

    def update(self) -> bool:
        """Let Hard play on, and return whether the picture has changed."""
        return self._pacer is not None and self._pacer.work()

    def leave(self) -> None:
        """Free the worker."""
        if self._pacer:
            self._pacer.pause()

    def draw(self, canvas: Canvas, frame: Frame) -> None:
        """Draw the code under the way home, and the result to beat near it."""
        place = under_the_corner(canvas, frame, (216, 46) if frame.roomy else (172, 42))
        if self._code:
            self._code.draw_ticket(canvas, place)
        if self._pacer:
            card = FRect(0, 0, 232, PAR_HEIGHT).move_to(topright=place.move(0, 6).bottomright)
            if not frame.roomy:
                # The corner would hide a town, and there are only two.
                card = rects.inset(card, 8, 4).move_to(midtop=frame.stage.move(20, 30).midtop)
            heading, beaten = self._verdict(self._pacer)
            canvas.paper(card, 14, edge=theme.ACCENT if beaten else None)
            draw_par(canvas, card, self._pacer, heading)

    def _verdict(self, pacer: Pacer) -> tuple[Message, bool]:
        match = self._match
        if match.finished_for_them or match.save.seat_changes:
            return Message("The target"), False
        if pacer.result:
            own, par = pacer.deal.merit(Result.of(match)), pacer.deal.merit(pacer.result)
            if own > par:
                return Message("You beat the target!"), True
            if own == par:
                return Message("Level with the target"), False
        return Message("The target to beat"), False
