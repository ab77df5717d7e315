"""The journey's screen: one road's map, and the card of the town that is chosen."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.scenes.common.hand_sheet import HandSheet
from game.scenes.common.headings import draw_way_home
from game.scenes.common.services import Services
from game.scenes.menus.journey import palette, signs
from game.scenes.menus.journey.card import Card, Ways
from game.scenes.menus.journey.geography import Chart
from game.scenes.menus.journey.island import draw_island
from game.scenes.menus.journey.party import MOST_TRAVELLERS, Destination, Party
from game.scenes.menus.journey.travellers import ask_who, draw_strip
from game.scenes.menus.page import Page
from game.table.journey.progress import ROAD_NAMES, place_of, road_of
from game.table.profiles import Profile
from game.table.seats import Seat
from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.draw import rects
from game.ui.text import styles
from game.ui.text.glyphs import glyph_icon
from game.words.message import Message

_HOURS = palette.DAY, palette.EVENING
_TALLEST_SIDE = 860


class JourneyMap(Page):
    def __init__(
        self, services: Services, town_id: str | None = None, travellers: Sequence[str] = ()
    ) -> None:
        super().__init__(services)
        self._party = party = Party(services, travellers)
        asked = (
            destination for destination in party.destinations if destination.stop.town.id == town_id
        )
        self._choose(next(asked, party.next_town(party.destinations)))

    def audience(self) -> tuple[list[Seat], list[Seat]]:
        """Return the travellers, for reading aloud."""
        seats = [each.seat for each in self._party.travellers]
        return seats, seats

    def draw(self, canvas: Canvas) -> None:
        bounds, chosen = canvas.bounds, self._card.destination
        number, roomy = road_of(chosen.stop), bounds.h >= 600
        hour, margin = _HOURS[number], 14 if roomy else 6
        side, room = rects.cut_right(bounds, (322 if bounds.w > 1000 else 290) + margin)
        chart = Chart.within(room, homeward=bool(number))
        draw_island(canvas, chart, hour)
        road = self._road(number)
        self._draw_header(canvas, rects.inset(room, margin).move_to(height=42 if roomy else 36))
        signs.draw_towns(canvas, chart, hour, road, chosen, self._click_town)
        if (players := self._party.players) and not chosen.lock:
            signs.draw_pin(canvas, players, chart.town(place_of(chosen.stop)), chart.zoom)
        height = min(side.h - 2 * margin - 3, _TALLEST_SIDE)
        side = FRect(side.x, side.centery - height / 2 - 1, side.w - margin, height)
        strip, card = rects.cut_top(side, 52 if roomy else 40, gap=12 if roomy else 7)
        with canvas.grouped(chosen.stop.town.name):
            ways = Ways(self._set_off, self._go_on, self._choose_hands)
            self._card.draw(canvas, card, self._party.hands_in(chosen.stop.game), ways)
        pick = partial(ask_who, self.services, self._travel_alone)
        # The tally never falls at a turn of the map, or stars would seem to be lost.
        both = number or any(each.earned.stars for each in self._road(1))
        counted = self._party.destinations if both else road
        draw_strip(canvas, strip, self._party, counted, pick, self._pair)

    def _draw_header(self, canvas: Canvas, row: FRect) -> None:
        number = road_of(self._card.destination.stop)
        title, light, other = ROAD_NAMES[number], _HOURS[number].light, ROAD_NAMES[1 - number]
        row = draw_way_home(canvas, "home", row, title, light, self.services.go.home)
        if self._road(1 - number):
            # By its own name, the way to the road home would pass for the way to the home screen.
            name = other if number else Message("Harder towns")
            label = (glyph_icon("left"), " ", name) if number else (name, " ", glyph_icon("right"))
            button, _ = rects.cut_right(row, canvas.measure(label, styles.LABEL) + 32)
            turn = partial(self._turn_to, 1 - number)
            widgets.button(canvas, "other road", button, label, turn, widgets.FLOATING, name=name)

    def _road(self, number: int) -> list[Destination]:
        return [
            destination
            for destination in self._party.destinations
            if road_of(destination.stop) == number
        ]

    def _choose(self, destination: Destination) -> None:
        self._card = Card(
            destination, _HOURS[road_of(destination.stop)], max(1, len(self._party.travellers))
        )

    def _click_town(self, destination: Destination) -> None:
        """A second Enter goes there, which spares the keyboard the way to the card."""
        if destination is not self._card.destination:
            self._choose(destination)
        elif self.stage.input.using_keyboard and not destination.lock:
            (self._go_on if destination.unfinished else self._set_off)()

    def _turn_to(self, number: int) -> None:
        self.stage.input.guard()  # The way back now lies under the pointer.
        self._choose(self._party.next_town(self._road(number)))

    def _seat(self, *travellers: Profile) -> None:
        """Change the travellers, and stay at the same town."""
        stop = self._card.destination.stop
        self._party.choose(travellers)
        self._choose(
            next(
                destination for destination in self._party.destinations if destination.stop is stop
            )
        )

    def _travel_alone(self, traveller: Profile) -> None:
        self._party.choose([traveller])
        self._choose(self._party.next_town(self._party.destinations))

    def _pair(self) -> None:
        first = self._party.travellers[0]
        if len(self._party.travellers) == MOST_TRAVELLERS:
            self._seat(first)
        else:
            ask_who(self.services, partial(self._seat, first), beside=first)

    def _set_off(self) -> None:
        if travellers := self._party.travellers:
            stop, seats = self._card.destination.stop, [each.seat for each in travellers]
            self.services.go.begin(stop.begin(seats, self._party.hands_in(stop.game)))
        else:
            ask_who(self.services, self._set_off_as)

    def _choose_hands(self) -> None:
        stop, seats = self._card.destination.stop, [each.seat for each in self._party.travellers]
        hands, done = self._party.hands_in(stop.game), (Message("Done"), lambda hands: None)
        self.stage.push(HandSheet(self.services, stop, seats, hands, done))

    def _set_off_as(self, traveller: Profile) -> None:
        self._seat(traveller)
        if not self._card.destination.unfinished:
            self._set_off()

    def _go_on(self) -> None:
        path = self._card.destination.unfinished
        assert path is not None
        if opened := self.open_save(path):
            self.services.go.resume(opened)
        else:
            self._party = Party(self.services, [each.id for each in self._party.travellers])
            self._seat(*self._party.travellers)
