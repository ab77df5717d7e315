"""What My games shows of one game: its picture, its players and how it stands."""

from collections.abc import Callable
from dataclasses import replace
from datetime import datetime

from pygame import FRect

from game.rules.registry import RULE_SETS
from game.scenes.boards.registry import BOXES
from game.scenes.common import thumbnails
from game.scenes.common.faces import draw_huddle
from game.scenes.common.moments import describe_moment
from game.scenes.common.players import Player
from game.scenes.common.vistas import draw_cover
from game.scenes.menus.facts import title_of
from game.table.seats import Seat, named
from game.table.storage.library import Listed, Summary
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.draw.art import Sprite
from game.ui.text import styles
from game.words.message import Message, Text, plain, plural
from game.words.phrases import listed, separated


def draw_description(
    canvas: Canvas, game: Listed, as_now: Callable[[Seat], Seat], row: FRect
) -> Text:
    """Draw a game's picture and its lines, and return those as one."""
    picture, row = rects.cut_left(row, row.h * 16 / 9, gap=14)
    top, middle, bottom = (row.move(0, offset) for offset in (-28, 1, 29))
    lines: list[Text] = [
        Message("{file} cannot be read", file=game.path.name),
        game.cause,
        Message("It is left as it is. Opening it tries its previous copy."),
    ]
    if summary := game.summary:
        summary = replace(summary, seats=named([as_now(seat) for seat in summary.seats]))
        players = [Player.of(seat) for seat in summary.seats]
        title = title_of(summary.game, summary.title)
        lines = [title, listed([player.name for player in players]), _state(summary)]
        faces = draw_huddle(canvas, players, middle.midleft, 30, middle.w * 0.4)
        _, middle = rects.cut_left(middle, faces - middle.x, gap=8)
        if not thumbnails.draw(canvas, game.path, picture):
            draw_cover(canvas, BOXES[summary.game].cover, picture, theme.PAPER_WELL)
    else:
        canvas.picture(Sprite("icons/warning", 44), picture.center)
    looks = styles.ITEM, styles.SMALL, styles.NOTE
    with canvas.told_as(words := separated(lines), row):
        for line, style, place in zip(lines, looks, (top, middle, bottom), strict=True):
            canvas.text(line, place.midleft, style, room=place.w)
    return words


def _state(summary: Summary) -> Message:
    game = RULE_SETS[summary.game].title
    when = describe_moment(summary.updated.astimezone(), datetime.now().astimezone())
    state = plural("In progress after {n} move", "In progress after {n} moves", n=summary.steps)
    if result := summary.result:
        unit = BOXES[summary.game].score
        names = [seat.shown_name for n, seat in enumerate(summary.seats) if n in result.winners]
        scores = (result.scores[n] for n in result.winners if n in range(len(result.scores)))
        score = unit.given(n=max(scores, default=0))
        state = (
            Message("Won by {names} with {score}", names=listed(names), score=score)
            if names
            else Message("Won by the Rival with {score}", score=score)
        )
        if len(result.scores) == 1:
            state = Message("Finished with {score}", score=unit.given(n=result.scores[0]))
    if summary.title in (str(game), plain(game)):
        return Message("{state} · {when}", state=state, when=when)
    return Message("{game} · {state} · {when}", game=game, state=state, when=when)
