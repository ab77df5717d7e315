"""A town's finale: its stars arrive one by one, and then what they have opened."""

from collections.abc import Iterator, Sequence
from functools import partial

from pygame import FRect, Vector2

from game.rules.ruleset import HANDS
from game.scenes.common.aims import Aim, aims_in, terms_of
from game.scenes.common.dialogs import BUTTON_HEIGHT, Sheet
from game.scenes.common.hand_sheet import HandSheet
from game.scenes.common.helping_hand import HAND
from game.scenes.common.services import Services
from game.scenes.common.stars import NO_STAR, STAR, UNAIDED_STAR, stars_of
from game.scenes.results.heading import under_the_corner
from game.scenes.results.layout import Frame
from game.scenes.results.outcome import Outcome
from game.table.journey.progress import road_of
from game.table.journey.visit import Takings, Visit
from game.ui import widgets
from game.ui.access.controls import Action, Control, Role
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme, tween
from game.ui.draw.art import Sprite
from game.ui.draw.rects import Point
from game.ui.draw.tween import Tween
from game.ui.text import styles
from game.ui.text.glyphs import glyph_icon
from game.words.message import Icon, Message, Text, plural
from game.words.phrases import listed

_PODIUM_S = 2.4
"""For this long the podium has the screen to itself."""
_STAR_S = 0.7
_WIDTH, _CAPTION, _LINE, _GAP = 690, 84, 26, 12
_SPARKS = 10


class TownFinale:
    """What a town adds to the podium: its stars in the corner, and the ways on."""

    def __init__(self, services: Services, outcome: Outcome, visit: Visit) -> None:
        self._services, self._stage = services, services.stage
        self.visit, self.takings = visit, visit.takings()
        self.aims, self.host = aims_in(visit, outcome.match.position), outcome.players[-1]
        self._wait = Tween()

    def begin(self) -> None:
        """The places have just been revealed, so the stars are next."""
        self._wait.start(_PODIUM_S)

    def update(self, dt: float) -> bool:
        """Let time pass, and return whether the stars have yet to be shown."""
        waited = self._wait.update(dt)
        if waited and not self._wait.running:
            self._open(ceremony=True)
        return waited

    def try_again(self) -> None:
        """Begin the town afresh."""
        self._services.go.begin(self.visit.afresh())

    @property
    def offers_a_hand(self) -> bool:
        """Whether the travellers have tried in vain, and could have more help."""
        visit = self.visit
        return not (self.takings.earned.stars or visit.forfeit) and min(visit.hands) < HANDS[-1]

    def offer_a_hand(self) -> None:
        """Propose another try, with one more step of a helping hand."""
        visit, go = self.visit, self._services.go
        more = [min(hand + 1, HANDS[-1]) for hand in visit.hands]
        onward = Message("Try again"), lambda hands: go.begin(visit.afresh(hands))
        self._stage.push(HandSheet(self._services, visit.stop, visit.seats, more, onward))

    def travel_on(self) -> None:
        """Show the map, at the next town if that is open."""
        self._services.go.journey(self.visit.onward().town.id, self.visit.profile_ids)

    def draw(self, canvas: Canvas, frame: Frame) -> None:
        """Draw the stars under the way home. Until their ceremony, they give nothing away."""
        if self._wait.running or isinstance(self._stage.top, StarsWon):
            return
        size = 32 if frame.roomy else 24
        place = under_the_corner(canvas, frame, (3 * size + 28, size + 16))
        name, action = self.title, partial(self._open, ceremony=False)
        canvas.add(Control("stars", place, Role.BUTTON, name, action, name, tip_below=True))
        widgets.button_face(canvas, "stars", place, "", widgets.FLOATING, 14, enabled=True)
        cells = rects.columns(rects.inset(place, 8, 0).move(0, -2), 3)
        for star, cell in zip(stars_of(self.takings.earned), cells, strict=True):
            canvas.picture(Sprite(star.sprite, size), cell.center)

    @property
    def title(self) -> Message:
        """How many stars the game has earned."""
        town, count = self.visit.stop.town.name, len(self.takings.earned.stars)
        if not count:
            return Message("No star in {town} this time", town=town)
        return plural("{n} star in {town}!", "{n} stars in {town}!", n=count, town=town)

    def _open(self, ceremony: bool) -> None:
        self._stage.push(StarsWon(self._services, self, ceremony))


class StarsWon(Sheet):
    closable = read_whole = True

    def __init__(self, services: Services, finale: TownFinale, ceremony: bool) -> None:
        super().__init__(services.stage)
        self._finale, self._takings, self.about = finale, finale.takings, finale.host
        self._order = sorted(self._takings.earned.stars)
        self._news = _news(finale)
        self._arrival, self._heard = Tween(), len(self._order)
        if ceremony and self._order and self.stage.motion.reduced:
            self.stage.sounds.play("star")
        elif ceremony:
            self._arrival.start(_STAR_S * len(self._order))
            self._heard = 0

    def update(self, dt: float) -> bool:
        moved = self._arrival.update(dt * self.stage.motion.speed)
        if self._heard < self._arrival.progress * len(self._order):
            self._heard += 1
            self.stage.sounds.play("star")
        return moved

    def allows_press(self, control: Control | None) -> bool:
        """While stars arrive, a click only hurries them: it may have been meant for the podium."""
        if not self._arrival.running:
            return True
        self._arrival.finish()
        self._heard = len(self._order)
        self.stage.input.guard()
        return False

    def draw(self, canvas: Canvas) -> None:
        if isinstance(self.stage.top, HandSheet):
            return
        finale, rest = self._finale, _CAPTION + len(self._news) * _LINE + 2 * _GAP + BUTTON_HEIGHT
        sky = min(150, canvas.bounds.h - rest - 104)
        room = self.draw_paper(canvas, finale.title, _WIDTH, sky + rest)
        footer, room = rects.cut_bottom(room, BUTTON_HEIGHT, _GAP)
        stars, news = rects.cut_top(room, sky + _CAPTION, _GAP)
        icons = stars_of(self._takings.earned)
        for index, column in enumerate(rects.columns(stars, 3, _GAP)):
            self._draw_star(canvas, index + 1, icons[index], finale.aims[index], column)
        for index, line in enumerate(() if self._arrival.running else self._news):
            row = FRect(news.x, news.y + index * _LINE, news.w, _LINE)
            canvas.add(Control(("opened", index), row, Role.NOTE, line))
            canvas.text(line, row.center, styles.BODY, "centre", room=row.w)
        ways: list[tuple[str, Message, Action]] = [
            ("podium", Message("See the results"), self.dismiss),
            ("same", Message("Try again"), finale.try_again),
            ("again", Message("To the map"), finale.travel_on),
        ]
        main = "again" if self._order else "same"
        if finale.offers_a_hand:
            main = "hands"
            ways.insert(2, (main, Message("Helping hand"), finale.offer_a_hand))
        cells = rects.columns(footer, len(ways), _GAP)
        for (key, label, action), cell in zip(ways, cells, strict=True):
            look = widgets.MAIN if key == main else widgets.ON_PAPER
            widgets.button(canvas, key, cell, label, action, look)

    def _draw_star(self, canvas: Canvas, number: int, icon: Icon, aim: Aim, column: FRect) -> None:
        earned, new = number in self._order, number in self._takings.new
        turn = self._order.index(number) if earned else len(self._order)
        arrived = min(1.0, max(0.0, self._arrival.progress * len(self._order) - turn))
        name = Message("{star} {aim}: {figures}.", star=icon, aim=aim.say, figures=aim.figures)
        name = Message("New: {star}", star=name) if new else name
        canvas.add(Control(("star", number), column, Role.NOTE, name))
        canvas.panel(column, theme.lit(theme.HIGHLIGHT, 0.4) if arrived else theme.PAPER_WELL, 16)
        caption, sky = rects.cut_bottom(rects.inset(column, 10, 0), _CAPTION)
        size, at = min(104, sky.h - 16), (sky.centerx, sky.centery + 4)
        if arrived < 0.5:
            canvas.picture(Sprite(NO_STAR.sprite, size * 0.85), at)
        if arrived:
            canvas.glow(at, (sky.h * 0.75, sky.h * 0.55), theme.ACCENT, arrived * 0.7)
            _draw_sparks(canvas, at, size, arrived)
            zoom = round(tween.spring(min(1.0, 1.6 * arrived)), 1)
            canvas.picture(Sprite(icon.sprite, size), at, zoom=zoom, shadow=3)
        if new and arrived == 1:
            chip = widgets.Chip(Message("New!"), styles.BADGE.sized(14), theme.GAIN)
            canvas.picture(chip, (column.right - 34, column.y + 20))
        figures, words = rects.cut_bottom(caption.move_to(height=_CAPTION - 8), 22)
        canvas.paragraph_midway(aim.say, words, styles.LABEL, "centre")
        canvas.text(aim.figures, figures.center, styles.SMALL_MUTED, "centre", room=figures.w)


def _draw_sparks(canvas: Canvas, centre: Point, size: float, age: float) -> None:
    for spark in range(_SPARKS if age < 1 else 0):
        way = Vector2(size * (0.4 + 0.6 * tween.ease_out(age)), 0).rotate(360 * spark / _SPARKS)
        at = centre[0] + way.x, centre[1] + way.y
        canvas.picture(Sprite(STAR.sprite, 16), at, opacity=1 - age**2)


def _news(finale: TownFinale) -> Sequence[Text]:
    """Where the road leads now, what else has opened, and what kind of stars they are."""
    visit, takings = finale.visit, finale.takings
    if visit.forfeit:
        return [terms_of(visit)]
    if not takings.earned.stars:
        same = Message("The deal is the same every time, and now you know what is coming.")
        offer = (
            HAND.silent,
            "  ",
            Message("A helping hand makes it easier, and your stars still count."),
        )
        return [same, offer] if finale.offers_a_hand else [same]
    lines: list[Text] = [(glyph_icon("flag"), "  ", way) for way in _ways_on(visit, takings)]
    if takings.house_rule:
        rule = Message("“{twist}” is now a house rule at set-up.", twist=visit.stop.twist.name)
        lines.append((glyph_icon("rules"), "  ", rule))
    medals = Message("{star} You had no help, so each star is a medal!", star=UNAIDED_STAR.silent)
    return [*lines, terms_of(visit) if visit.aided else medals]


def _ways_on(visit: Visit, takings: Takings) -> Iterator[Message]:
    """First what “To the map” will show, and then what lies on the other road."""
    onward = visit.onward()
    near = [each.town.name for each in takings.opened if road_of(each) == road_of(onward)]
    far = [each.town.name for each in takings.opened if road_of(each) != road_of(onward)]
    if near:
        yield Message("The road to {towns} is open.", towns=listed(near))
    elif onward is not visit.stop:
        yield Message("Next stop: {town}.", town=onward.town.name)
    if far:
        yield Message("Also open, under “Harder towns” on the map: {towns}.", towns=listed(far))
