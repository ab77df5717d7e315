"""A player's card on the podium: their face, place, score and award."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.scenes.common import helping_hand
from game.scenes.common.players import Player
from game.scenes.common.portraits import Mood, Portrait
from game.scenes.results import parts_bar
from game.scenes.results.awards import Award
from game.scenes.results.count import Count
from game.scenes.results.outcome import Outcome
from game.ui.access.controls import Control, Role
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.draw.art import Sprite
from game.ui.draw.props import Prop
from game.ui.draw.rects import Point
from game.ui.text import styles
from game.ui.text.typography import Style
from game.words.message import Icon, Message, Text
from game.words.phrases import numeral, sentences, signed

_GAP = 6
_BADGE = 34
"""The width of a helping hand's badge."""
_WINNING_FACE, _WINNING_SCORE, _LONG_NAME = 1.2, 1.15, 0.76
"""How many times as large as usual these are."""


class Form(NamedTuple):
    """The measures of a card, which go by the room that there is."""

    padding: float
    head: float
    portrait: float
    name: Style
    score: float
    rosette: float
    title: Style
    reason: Style
    bar: float
    legend: bool = False
    stacked: bool = False
    """The score stands beside the bar, and the award's reason runs under its rosette."""


_TITLE, _PLAIN = styles.CARD_TITLE, styles.FINE_MUTED
_HAND = styles.FINE_BOLD.coloured(theme.GAIN)
_GRAND = Form(12, 54, 84, _TITLE.sized(26), 38, 50, _TITLE, styles.SMALL_MUTED, 24, legend=True)
_LARGE = Form(10, 46, 62, _TITLE.sized(21), 29, 42, _TITLE.sized(17), styles.NOTE, 22, legend=True)
_MEDIUM = Form(8, 42, 48, _TITLE, 23, 36, _TITLE.sized(16), _PLAIN, 18)
_NARROW = Form(6, 36, 36, styles.NOTE_BOLD, 19, 25, styles.NOTE_BOLD, _PLAIN, 16, stacked=True)


class Cards:
    """All of the players' cards, which have one form and one height."""

    def __init__(self, canvas: Canvas, outcome: Outcome, width: float) -> None:
        """`width` is that of the narrowest."""
        self._canvas, self._outcome = canvas, outcome
        forms = (_GRAND, _LARGE, _MEDIUM) if canvas.bounds.h >= 600 else (_MEDIUM,)
        self._form = form = next((each for each in forms if self._suits(each, width)), _NARROW)
        box = FRect(0, 0, width - 2 * form.padding, 0)
        self._award_height = max(
            self._box_height(box, award.title, award.citation) for award in outcome.awards
        )
        self._foot = max(form.bar, form.score * form.stacked) + parts_bar.LEGEND * form.legend
        self._middle = self._award_height + max(
            self._hand_height(player, box.w) + self._tie_height(seat, box.w)
            for seat, player in enumerate(outcome.players)
        )
        self.height = form.head + self._middle + self._foot + 2 * (_GAP + form.padding)

    def shoulder(self, won: bool) -> float:
        """Return how much of a card's width a portrait, or its crown, sticks out above."""
        form = self._form
        sticks_out = form is _GRAND or (won and not form.stacked)
        return (form.padding + form.portrait * _WINNING_FACE) * sticks_out

    def draw(self, rect: FRect, seat: int, count: Count, mood: Mood = "calm") -> None:
        """Draw a seat's card. It tells of no place or award while the count runs."""
        canvas, outcome, form = self._canvas, self._outcome, self._form
        won = not count.running and outcome.places[seat] == 0
        canvas.paper(rect, 14 if form.stacked else 20, edge=theme.ACCENT if won else None)
        head, room = rects.cut_top(rects.inset(rect, form.padding), form.head, _GAP)
        box, foot = rects.cut_top(room, self._middle, _GAP)
        if not count.running and (tie_break := outcome.tie_break(seat)):
            line, box = rects.cut_top(box, self._tie_height(seat, box.w))
            canvas.paragraph(tie_break, line, self._tie_style)
        if height := self._hand_height(player := outcome.players[seat], box.w):
            line, box = rects.cut_top(box, height)
            canvas.paragraph(helping_hand.describe(player), line.move(0, 2), _HAND)
        points = count.points(seat)
        score = outcome.sheet.symbol, numeral(sum(points))
        style = styles.FIGURE.sized(
            form.score * (_WINNING_SCORE if won and not form.stacked else 1)
        )
        bar = foot.move_to(height=form.bar)
        if form.stacked:
            canvas.text(score, foot.midleft, style)
            widest = max(canvas.measure((score[0], numeral(s)), style) for s in outcome.scores)
            bar = rects.cut_left(bar.move_to(centery=foot.centery), widest, 4)[1]
        else:
            figure = canvas.text(score, (head.right - 4, head.centery), style, "right")
            head.w = figure.left - 6 - head.x
        self._draw_head(head, seat, won, "" if count.running else outcome.standing(seat), mood)
        parts_bar.draw_parts(canvas, bar, outcome, seat, points, form.legend)
        if count.running:
            self._draw_part(box, seat, count)
        else:
            self._draw_award(box, seat, outcome.awards[seat])
            parts_bar.explain_parts(canvas, foot, outcome, seat)

    @property
    def _tie_style(self) -> Style:
        return self._form.reason._replace(face="bold").coloured(theme.INK)

    def _tie_height(self, seat: int, width: float) -> float:
        """Of the words on a tie-break, if one decided this seat's place."""
        words = self._outcome.tie_break(seat)
        return self._canvas.paragraph_height(words, self._tie_style, width) + 2 if words else 0

    def _hand_height(self, player: Player, width: float) -> float:
        """Of the words on a helping hand. The narrowest cards leave them to the score sheet."""
        if not player.hand or self._form.stacked:
            return 0
        return self._canvas.paragraph_height(helping_hand.describe(player), _HAND, width) + _GAP

    def _suits(self, form: Form, width: float) -> bool:
        """Whether a name of some seven letters fits between the portrait and the score."""
        outcome, style = self._outcome, styles.FIGURE.sized(form.score)
        score = max(
            self._canvas.measure((outcome.sheet.symbol, numeral(each)), style)
            for each in outcome.scores
        )
        taken = (form.portrait + score) * (1 if any(outcome.places) else _WINNING_FACE)
        return width - taken - 3 * form.padding - 10 >= form.name.size * 3.7

    def _draw_head(self, head: FRect, seat: int, won: bool, standing: Text, mood: Mood) -> None:
        canvas, form, player = self._canvas, self._form, self._outcome.players[seat]
        size = form.portrait * (_WINNING_FACE if won and not form.stacked else 1)
        face = FRect(0, 0, size, size).move_to(bottomleft=(head.x, head.bottom + 1))
        canvas.panel(face.inflate(5, 5), theme.PAPER, size)
        canvas.picture(Portrait(player, size, mood="joyful" if won else mood), face.center)
        if player.hand:
            words = helping_hand.describe(player)
            canvas.add(Control(("hand", seat), face, Role.NOTE, words, tip=words))
            helping_hand.draw_badge(canvas, player.hand, self._place_for_hand(head, face, seat))
        if won:
            crown = face.x + size * 0.34, face.y - size * 0.08
            canvas.picture(Sprite("icons/crown", size * 0.56), crown, degrees=-16)
        x, note = face.right + form.padding, form.reason._replace(face="bold")
        y = head.centery - note.size * 0.68 * bool(standing)
        style, room = form.name, head.right - x
        if canvas.measure(player.name, style) > room and not form.stacked:
            style = style.sized(style.size * _LONG_NAME)
        canvas.text(player.name, (x, y), style, room=room)
        canvas.text(standing, (x, y + (form.name.size + note.size) / 2 + 4), note)

    def _place_for_hand(self, head: FRect, face: FRect, seat: int) -> Point:
        """Under the face, unless that is small and there is room after the place."""
        form = self._form
        words = self._canvas.measure(
            self._outcome.standing(seat), form.reason._replace(face="bold")
        )
        if form.stacked and face.right + form.padding + words + _BADGE <= head.right:
            return head.right - _BADGE / 2, head.bottom - 5
        return face.centerx - face.w / 7, face.bottom - 3

    def _draw_part(self, box: FRect, seat: int, count: Count) -> None:
        """What the part that is being counted brings this seat."""
        canvas, form = self._canvas, self._form
        assert count.part is not None
        entry, so_far = count.part.entries[seat], count.points(seat)[count.parts_done]
        canvas.panel(box, theme.PAPER_WELL, 12)
        ink = theme.GAIN if entry.points > 0 else theme.LOSS if entry.points else theme.MUTED
        style = styles.FIGURE.sized(form.title.size + 5).coloured(ink)
        note = canvas.first_fitting([entry.note, ""], form.reason, box.w - 8)
        y = box.centery - form.reason.size * 0.65 * bool(note)
        amount: Text = entry.instead
        if entry.points:
            amount = (*filter(None, [count.part.icon]), " ", signed(so_far))
        canvas.text(amount, (box.centerx, y), style, "centre")
        below = y + (style.size + form.reason.size) / 2 + 3
        canvas.text(note, (box.centerx, below), form.reason, "centre")

    def _draw_award(self, box: FRect, seat: int, award: Award) -> None:
        canvas, form = self._canvas, self._form
        player = self._outcome.players[seat]
        colour = theme.SEATS[player.colour]
        name = Message("{name}’s award: {title}.", name=player.name, title=award.title)
        canvas.add(Control(("award", seat), box, Role.NOTE, sentences(name, award.citation)))
        canvas.panel(box, theme.lit(colour, 0.85), 12)
        title, reason = self._columns(box)
        heights = self._heights(box, award.title, award.citation)
        title.y = box.y + 4 if form.stacked else box.centery - sum(heights) / 2
        reason.y = title.y + heights[0]
        y = title.y + heights[0] / 2 if form.stacked else box.centery
        at = box.x + 4 + form.rosette / 2, y - form.rosette * 0.09
        draw_rosette(canvas, at, form.rosette, colour, award.icon)
        title.y += (heights[0] - canvas.paragraph_height(award.title, form.title, title.w)) / 2
        canvas.paragraph(award.title, title, form.title)
        canvas.paragraph(award.citation, reason, form.reason)

    def _columns(self, box: FRect) -> tuple[FRect, FRect]:
        """Of an award's title, and of its reason."""
        form, room = self._form, rects.inset(box, 5, 0)
        title = rects.cut_left(room, form.rosette, form.padding / 2 + 1)[1]
        return title, room if form.stacked else title.copy()

    def _heights(self, box: FRect, title: Text, reason: Text) -> Sequence[float]:
        form, (upper, lower) = self._form, self._columns(box)
        heading = self._canvas.paragraph_height(title, form.title, upper.w)
        return (
            max(heading, form.rosette * 1.25 * form.stacked),
            self._canvas.paragraph_height(reason, form.reason, lower.w),
        )

    def _box_height(self, box: FRect, title: Text, reason: Text) -> float:
        return max(sum(self._heights(box, title, reason)) + 8, self._form.rosette * 1.2 + 3)


def draw_rosette(canvas: Canvas, centre: Point, width: float, colour: str, icon: Icon) -> None:
    """Draw an award's ribbon around its icon. The tails hang below."""
    canvas.stand(Prop("finale/rosette", width / 52, colour), centre)
    canvas.picture(Sprite(icon.sprite, width * 0.48), centre)
