"""Pencilling in cities. It lies over the phase's desk, which keeps what was chosen on it."""

from functools import partial

from pygame import FRect

from game.rules.powerlines import planning
from game.rules.powerlines.moves import Build
from game.rules.powerlines.planning import Intent
from game.scenes.boards.powerlines import palette
from game.scenes.boards.powerlines.camera import MapCamera
from game.scenes.boards.powerlines.plans import Plan
from game.scenes.boards.powerlines.state import PLANNING, PowerLinesTable
from game.scenes.boards.powerlines.views import companies, pad
from game.scenes.boards.powerlines.views.map.sights import Highlights
from game.scenes.boards.powerlines.words import planner as words
from game.scenes.boards.powerlines.words import spoken
from game.scenes.play.actions import Actions
from game.scenes.play.words import Prompt
from game.ui.access.controls import Control, Role
from game.ui.access.voice_cues import Secret
from game.ui.canvas import Canvas
from game.ui.draw import rects
from game.ui.memo import Memo
from game.ui.text.tooltip import Row, Tooltip
from game.ui.widgets.scroll import Scroll
from game.words.message import Message, Text
from game.words.phrases import dollars

SUMS = "plan’s sums"


class Planner:
    def __init__(self, table: PowerLinesTable, actions: Actions, camera: MapCamera) -> None:
        self._table, self._actions, self._camera = table, actions, camera
        self._plans = table.plans
        self._scroll, self._memo = Scroll("pad"), Memo()

    def close(self) -> None:
        """Return to the phase's business, if the planner is open."""
        if self._table.tab == PLANNING:
            self._actions.open_tab(None)
            self._actions.ignore_second_click()  # It would bid, or build.
            self._actions.lead_focus_to(None)

    def prompt(self, name: str) -> Prompt:
        """Return the prompt while the planner is open."""
        cities = self._plans.current.cities
        clear = partial(self._rub_out, *cities) if cities else None
        return words.prompt(name, self._table.phase, self.close, clear)

    def highlights(self, usual: Highlights) -> Highlights:
        """Return what the phase marks on the map, with the plan or giving way to the planner."""
        if (plan := self._plans.on_show) is None:
            return usual
        if not self._table.is_planning:
            return usual._replace(planned=plan.stops)
        prices = tuple((city, price, True) for city, price in plan.prices.items())
        return Highlights(prices, planned=plan.stops, pencilling=True)

    def offer_city(self, control: Control, city: int) -> None:
        """Let a click on a city pencil it in or rub it out."""
        plan, name = self._plans.current, self._table.position.network.names[city]
        if city in plan.cities:
            control.name = Message("Rub out {city}", city=name)
            control.on_click = partial(self._rub_out, city)
        elif city in plan.prices:
            control.name = Message("Pencil in {city}", city=name)
            control.on_click = partial(self._add, city)
        else:
            control.on_tap = partial(self._add, city)
            return
        control.tip = partial(self._explain, city)
        control.in_full = partial(spoken.city, self._table, city, control.name)

    def miss(self) -> None:
        """Answer a click on the map beside every city that is in play."""
        table, camera = self._table, self._camera
        geography = table.ground.geography
        nearest = geography.nearest_city(camera.view.to_world(table.pointer, camera.room))
        region = geography.sheet.cities[nearest].region
        self._actions.refuse(
            Message("Click a town to pencil it in.")
            if region in table.ground.regions
            else Message("{region} is not in play.", region=region)
        )

    def draw(self, canvas: Canvas, intent: Intent | None) -> None:
        """Draw the button, and whatever is on show of the plan of a person with this intent."""
        table, places, plan = self._table, self._table.layout, self._plans.on_show
        if places.pencil:
            toggle = self.close if table.is_planning else self._open if plan else None
            pad.draw_button(canvas, places.pencil, toggle, table.is_planning)
        if plan is None or intent is None:
            return
        held = canvas.attention.pressed in (SUMS, (companies.PEEK, table.deciding))
        secret, place = table.purses.private and not held, places.sums
        if places.pad and places.map:
            canvas.panel(places.map.inflate(4, 4), None, 16, palette.PENCIL, 2)
            room = pad.draw_sheet(canvas, places.pad)
            if place is None:
                place, room = rects.cut_bottom(room.move(0, -3), pad.RECEIPT, gap=4)
            total = "?" if secret else dollars(sum(stop.price for stop in plan.stops))
            names = table.position.network.names
            pad.draw_list(canvas, room, self._scroll, plan, names, total, self._rub_out)
        if place:
            draw = partial(self._draw_sums, canvas, place, plan, intent, secret)
            self._memo.draw(canvas, "sums", (tuple(place), plan, intent, secret), draw)

    def _draw_sums(
        self, canvas: Canvas, place: FRect, plan: Plan, intent: Intent, secret: bool
    ) -> None:
        position, control = self._table.position, Control(SUMS, place, Role.NOTE, words.SUMS)
        lines = (
            None if secret else words.sums(planning.forecast(position, plan.stops, intent), plan)
        )
        if lines:
            control.name = words.read_out(lines)
        if self._table.purses.private:
            tell = partial(self._tell_sums, plan, intent)
            canvas.secrets.append(Secret((SUMS, self._table.person), place, words.SUMS, tell))
            control.role, control.held_down = Role.BUTTON, True
            control.tip = Message("Hold to see your plan’s sums. Others, look away.")
        elif lines:
            control.tip = partial(words.sums_tooltip, lines, plan, position)
            control.tip_at_once = place.h < pad.RECEIPT
        canvas.add(control)
        in_sheet = self._table.frame.side_panel and self._table.layout.sums
        pad.draw_sums(canvas, rects.inset(place, 3) if in_sheet else place, lines)

    def _tell_sums(self, plan: Plan, intent: Intent) -> list[Text]:
        forecast = planning.forecast(self._table.position, plan.stops, intent)
        return [words.read_out(words.sums(forecast, plan))]

    def _open(self) -> None:
        self._actions.cancel_drag()
        self._actions.look_back()
        self._actions.open_tab(PLANNING)
        self._actions.ignore_second_click()
        if prices := self._plans.current.prices:
            cheapest = min(prices, key=prices.__getitem__)
            self._actions.lead_focus_to(Build(self._table.position.network.names[cheapest]))

    def _add(self, city: int) -> None:
        if objection := self._plans.objection(city):
            self._actions.refuse(objection)
        else:
            self._plans.add(city)
            self._actions.play_sound("place")
            self._actions.ignore_second_click()

    def _rub_out(self, *cities: int) -> None:
        self._plans.remove(*cities)
        self._actions.ignore_second_click()

    def _explain(self, city: int) -> Tooltip:
        plan, name = self._plans.current, self._table.position.network.names[city]
        if city not in plan.cities and (objection := self._plans.objection(city)):
            return Tooltip(name, (Row(objection),))
        shows_total = city not in plan.cities and not self._table.purses.private
        return words.city_tooltip(
            name, city, plan, self._plans.with_city(city) if shows_total else None
        )
