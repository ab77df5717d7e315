"""Building on the map: prices, the house to drag, and the route with its cost."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property, partial

from pygame import FRect

from game.rules.powerlines.events import Built
from game.rules.powerlines.moves import Build, Done
from game.rules.powerlines.planning import Stop
from game.scenes.boards.powerlines.choices import CityPrice, city_prices
from game.scenes.boards.powerlines.phases.phase import PhaseView
from game.scenes.boards.powerlines.views.faces import house_of
from game.scenes.boards.powerlines.views.map.sights import Highlights
from game.scenes.boards.powerlines.words import planner, prompts, spoken, terms
from game.scenes.boards.powerlines.words.previews import route_tooltip
from game.scenes.play.advice import Advice, Locator
from game.scenes.play.aloud import rows_said, said
from game.scenes.play.words import Confirmation, Prompt
from game.ui.access.controls import Control, Piece, Role
from game.ui.canvas import Canvas
from game.ui.draw import theme
from game.ui.draw.rects import Point
from game.ui.widgets.tooltip import draw_tooltip
from game.words.message import Message, Text

HOUSE = "house"


class BuildPhase(PhaseView):
    @cached_property
    def _prices(self) -> dict[int, CityPrice]:
        return city_prices(self.position, self.table.purses.private)

    @property
    def _can_build(self) -> bool:
        return self.live and any(each.within_reach for each in self._prices.values())

    @property
    def _next_stop(self) -> Stop | None:
        """The first city of the plan, if it shows as within reach."""
        plan = self.table.plans.on_show
        stop = plan.stops[0] if plan and plan.stops else None
        return stop if stop and self._is_within_reach(stop.city) else None

    def prompt(self, name: str) -> Prompt:
        prompt = self._prompt(name)
        if plan := self.table.plans.on_show:
            lead = partial(planner.with_losses, self.position, plan)
            return replace(
                prompt, details=lead(prompt.details), aloud=lambda: lead([prompt.told])[0]
            )
        return prompt

    def _prompt(self, name: str) -> Prompt:
        prompt = prompts.building(name, self.position.mover, self._can_build, self._finish)
        if (stop := self._next_stop) is None:
            return prompt
        city = self.position.network.names[stop.city]
        return replace(
            prompt,
            title=Message("{name}, follow your plan", name=name),
            details=planner.next_stop(city, stop.price),
            aloud=None,
            secondary=(Message("Build next"), partial(self._follow, stop.city)),
        )

    def _follow(self, city: int) -> None:
        self.camera.reveal(city)
        self.actions.attempt(self._move_to(city))

    def prepare(self, advice: Advice) -> None:
        if isinstance(move := advice.moves[0], Build):
            self.camera.reveal(self.position.network.numbers[move.city])

    def pointers(self, advice: Advice, places_of: Locator) -> Sequence[FRect]:
        move = advice.moves[0]
        if not isinstance(move, Build):
            return places_of("main")
        # The ring goes round the city's name too.
        return [*places_of(HOUSE), *(place.inflate(4, 2) for place in places_of(move))]

    def offer_city(self, control: Control, city: int) -> None:
        if not self.live:
            return
        build = partial(self.actions.attempt, self._move_to(city))
        if city in self._prices:
            control.tip, control.in_full = None, partial(self._describe, city)
            control.asleep = not self._is_within_reach(city)
        if not self._is_within_reach(city):
            control.on_tap = build
        elif self.table.carried == HOUSE:
            control.on_drop = build
            stop, cheapest = self._next_stop, self._prices[city] == min(self._prices.values())
            control.preferred = city == stop.city if stop else cheapest
        else:
            control.on_click = build

    def _describe(self, city: int) -> Text:
        route = self._route_to(city)
        card = route_tooltip(self.position, self.table.players, route, *self._prices[city])
        return said(spoken.city(self.table, city, card.title), rows_said(card.rows))

    def highlights(self, canvas: Canvas) -> Highlights:
        table = self.table
        flying = (event for event, _ in table.playback.in_flight if isinstance(event, Built))
        colour = table.players[table.acting or 0].colour
        if not self.live:
            return Highlights((), next((event.route for event in flying), ()), colour)
        city = self._aimed_at(canvas)
        route = () if city is None else self._route_to(city)
        return Highlights(
            tuple((city, *price) for city, price in self._prices.items()), route, colour
        )

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        """`rect` is the map, in whose corner the houses are kept."""
        if not self._can_build:
            return
        table, place = self.table, FRect(rect.right - 44, rect.y + 2, 44, 44)
        colour = table.players[table.person].colour
        piece = Piece(house_of(colour, 30), place.center, self.actions.look_back, self._miss)
        canvas.add(
            Control(
                HOUSE,
                place,
                Role.PIECE,
                Message("House"),
                tip=Message("Drag a house onto a city"),
                piece=piece,
                preferred=True,
            )
        )
        hovered = canvas.attention.hovered == HOUSE
        canvas.panel(place, theme.WHITE if hovered else theme.PAPER, 22, theme.ACCENT, 3, shadow=4)
        canvas.picture(house_of(colour, 30), place.center, 0.3 if table.is_away(HOUSE) else 1)

    def draw_above(self, canvas: Canvas) -> None:
        table = self.table
        if not self.live or (city := self._aimed_at(canvas)) is None:
            return
        route = self._route_to(city)
        plates = [self.camera.rect_of(each).inflate(16, 24) for each in route]
        # It keeps off the players' cards, where the money is.
        left = table.frame.table.x
        room = FRect(left, 6, canvas.bounds.w - left - 6, table.layout.prompt.top - 10)
        card = route_tooltip(self.position, self.table.players, route, *self._prices[city])
        if plan := table.plans.on_show:
            advice = planner.order_advice(self.position, plan, city)
            card = replace(card, rows=(*card.rows, *advice))
        draw_tooltip(canvas, card, plates[0].unionall(plates), room)

    def _is_within_reach(self, city: int) -> bool:
        return city in self._prices and self._prices[city].within_reach

    def _move_to(self, city: int) -> Build:
        return Build(self.position.network.names[city])

    def _route_to(self, city: int) -> tuple[int, ...]:
        return self.position.network.route(self.position.mover.cities, city)

    def _aimed_at(self, canvas: Canvas) -> int | None:
        hovered = canvas.attention.hovered
        city = self.position.network.numbers[hovered.city] if isinstance(hovered, Build) else None
        return city if city in self._prices else None

    def _miss(self, point: Point) -> None:
        table = self.table
        city = self.camera.city_at(point) if self.camera.area.collidepoint(point) else None
        objection = None if city is None else table.objection(self._move_to(city))
        self.actions.refuse(objection or Message("A house goes on a city that shows its price."))

    def _finish(self) -> None:
        table, company = self.table, self.position.mover
        name = table.players[table.person].name
        spare = company.output - len(company.cities)
        if self._can_build and self.position.is_last_round and spare > 0:
            why = Message(
                "This is the last round, and you could power {spare} more than your {cities}. "
                "Money that is left only breaks a tie.",
                spare=spare,
                cities=terms.cities(len(company.cities)),
            )
            self.actions.confirm(
                Confirmation(
                    Message("{name}, build no more?", name=name), why, Message("Build no more")
                ),
                Done(),
            )
        elif self._can_build and not company.cities:
            why = Message(
                "Without a city to power, you earn only ${income} a round.",
                income=company.income(0),
            )
            self.actions.confirm(
                Confirmation(
                    Message("{name}, build nothing?", name=name), why, Message("Build nothing")
                ),
                Done(),
            )
        else:
            self.actions.commit(Done())
