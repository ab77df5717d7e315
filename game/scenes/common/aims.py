"""How near each of a town's stars is, in words and as a share."""

from typing import NamedTuple

from pygame import FRect

from game.rules.position import Position
from game.scenes.common.stars import NO_STAR, STAR, UNAIDED_STAR, WITH_HELP
from game.table.journey.towns import Standing, Star
from game.table.journey.visit import Visit
from game.ui.canvas import Canvas
from game.ui.draw import theme
from game.words.message import Icon, Message
from game.words.phrases import numeral

_NEARLY = 0.85
"""No bar looks full until all of its star's needs are met."""


class Aim(NamedTuple):
    say: Message
    met: bool
    """Whether the game, if it ended now, would meet it."""
    share: float
    figures: Message
    icon: Icon

    @property
    def spoken(self) -> Message:
        """All of it, as a sentence."""
        if self.met:
            return Message("{aim}: {figures}, on course.", aim=self.say, figures=self.figures)
        return Message("{aim}: {figures}.", aim=self.say, figures=self.figures)


def aims_in(visit: Visit, position: Position) -> list[Aim]:
    """Return how the three stars stand in a position."""
    lit = NO_STAR if visit.forfeit else STAR
    stars = zip(visit.stop.town.stars, visit.stop.standings(position), strict=True)
    return [
        Aim(star.say, now.met, _share(star, now), _figures(star, now), lit if now.met else NO_STAR)
        for star, now in stars
    ]


def terms_of(visit: Visit) -> Message:
    """Return what kind of star this game can still earn."""
    if visit.forfeit:
        return Message("The computer has been given a seat or a turn, so this game earns no stars.")
    if visit.aided:
        return WITH_HELP
    return Message(
        "{star} With no hint and no undo, a star becomes a medal.", star=UNAIDED_STAR.silent
    )


def draw_rail(canvas: Canvas, rail: FRect, aim: Aim) -> None:
    """Draw how near a star is."""
    canvas.panel(rail, theme.PAPER_LIP, rail.h / 2)
    if aim.share:
        done = rail.move_to(width=max(rail.h, rail.w * aim.share))
        canvas.panel(done, theme.GAIN if aim.met else theme.ACCENT_DEEP, rail.h / 2)


def _share(star: Star, standing: Standing) -> float:
    need, figure = star.needs[0], standing.figure
    if standing.met:
        return 1
    if need.shortfall(figure) == 0:
        return _NEARLY
    rising = need.least is not None and 0 < figure < need.least
    return min(_NEARLY, figure / (need.least or 1)) if rising else 0


def _figures(star: Star, standing: Standing) -> Message:
    need, *others = star.needs
    figure = numeral(standing.figure)
    if need.measure == "ahead":
        words = Message("Ahead") if standing.figure else Message("Not ahead")
    elif need.most is not None and (need.least is None or standing.figure > need.most):
        words = Message("{figure}, at most {most}", figure=figure, most=numeral(need.most))
    elif need.least and standing.figure > need.least:
        words = Message("{figure} ({least} needed)", figure=figure, least=numeral(need.least))
    else:
        words = Message("{figure} of {least}", figure=figure, least=numeral(need.least or 0))
    if standing.met or need.shortfall(standing.figure):
        return words
    if [each.measure for each in others] == ["ahead"]:
        return Message("{figures}, but not ahead", figures=words)
    return Message("{figures}, but not the rest", figures=words)
