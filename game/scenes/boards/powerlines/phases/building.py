"""Building on the map: prices, the house to drag, and the route with its cost."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.rules.powerlines.components import income
from game.rules.powerlines.events import Built
from game.rules.powerlines.moves import Build, Done
from game.scenes.boards.powerlines.phases.phase import PhaseView
from game.scenes.boards.powerlines.views.faces import house_of
from game.scenes.boards.powerlines.views.map.view import Highlights
from game.scenes.boards.powerlines.words import terms
from game.scenes.play.advice import Advice, Locator
from game.scenes.play.parts import amounts
from game.scenes.play.words import Confirmation, Prompt
from game.ui.access.controls import Control, Piece
from game.ui.canvas import Canvas
from game.ui.draw import theme
from game.ui.draw.rects import Point
from game.ui.text import typography
from game.ui.text.tooltip import Row, Tooltip
from game.ui.widgets.tooltip import draw_tooltip

HOUSE = "house"

_NTH = ("first", "second", "third")
_NAMED_ON_ROUTE = 3


class BuildPhase(PhaseView):
    @property
    def _can_build(self) -> bool:
        return self.live and any(
            within_reach for _, within_reach in self.table.choices.city_prices.values()
        )

    def prompt(self, name: str) -> Prompt:
        company = self.position.mover
        output = company.output
        state = f"You have {terms.cities(len(company.cities))}, and can power {output}."
        if not self._can_build:
            title, how = f"{name}, end your turn", "No other city is within your reach."
        elif company.cities:
            title, how = f"{name}, connect more cities", "Drag the house onto a city, or click one."
        else:
            title, how = f"{name}, choose your first city", "Drag the house onto any open city."
        return Prompt(title, [f"{how} {state}", state], main=("Done building", self._finish))

    def prepare(self, advice: Advice) -> None:
        if isinstance(move := advice.moves[0], Build):
            self.camera.reveal(self.position.network.numbers[move.city])

    def pointers(self, advice: Advice, places_of: Locator) -> Sequence[FRect]:
        move = advice.moves[0]
        if not isinstance(move, Build):
            return places_of("main")
        # The ring goes round the city's name too.
        return [*places_of(HOUSE), *(place.inflate(14, 10) for place in places_of(move))]

    def offer_city(self, control: Control, city: int) -> None:
        if not self.live:
            return
        build = partial(self.actions.attempt, Build(self.position.network.names[city]))
        if city in self.table.choices.city_prices:
            control.tip = None
        if not self.table.choices.city_prices.get(city, (0, False))[1]:
            control.on_tap = build
        elif self.table.carried == HOUSE:
            control.on_drop = build
            control.preferred = self.table.choices.city_prices[city] == min(
                self.table.choices.city_prices.values()
            )
        else:
            control.on_click = build

    def highlights(self, canvas: Canvas) -> Highlights:
        flying = (event for event, _ in self.table.playback.in_flight if isinstance(event, Built))
        route = next((event.route for event in flying), ())
        if not self.live:
            return Highlights(route=route)
        if (city := self._aimed_at(canvas)) is not None:
            route = self.position.network.route(self.position.mover.cities, city)
        return Highlights(self.table.choices.city_prices, route)

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        """`rect` is the map, in whose corner the houses are kept."""
        if not self._can_build:
            return
        table, place = self.table, FRect(rect.right - 54, rect.y + 10, 44, 44)
        colour = table.players[table.person].colour
        piece = Piece(house_of(colour, 30), place.center, self.actions.look_back, self._miss)
        canvas.add(
            Control(HOUSE, place, tip="Drag a house onto a city", piece=piece, preferred=True)
        )
        hovered = canvas.attention.hovered == HOUSE
        canvas.panel(place, theme.WHITE if hovered else theme.PAPER, 22, theme.ACCENT, 3, shadow=4)
        canvas.picture(house_of(colour, 30), place.center, 0.3 if table.is_away(HOUSE) else 1)

    def draw_above(self, canvas: Canvas) -> None:
        table = self.table
        if not self.live or (city := self._aimed_at(canvas)) is None:
            return
        route = self.position.network.route(self.position.mover.cities, city)
        plates = [self.camera.rect_of(each).inflate(16, 44) for each in route]
        # It keeps off the players' cards, where the money is.
        left = table.frame.table.x
        room = FRect(left, 6, canvas.bounds.w - left - 6, table.layout.prompt.top - 10)
        draw_tooltip(canvas, self._preview(route), plates[0].unionall(plates), room)

    def _aimed_at(self, canvas: Canvas) -> int | None:
        hovered = canvas.attention.hovered
        city = self.position.network.numbers[hovered.city] if isinstance(hovered, Build) else None
        return city if city in self.table.choices.city_prices else None

    def _preview(self, route: Sequence[int]) -> Tooltip:
        position, city = self.position, route[-1]
        company, names, (price, within_reach) = (
            position.mover,
            position.network.names,
            self.table.choices.city_prices[city],
        )
        place, fee = len(position.houses[city]), position.fee(position.waiting[0], city) or 0
        rows = [Row(f"{_NTH[place]} house there", amounts.amount(terms.CASH, -fee))]
        if len(route) > 1:
            via = [names[each] for each in route[1:-1]]
            if len(via) > _NAMED_ON_ROUTE:
                via = [terms.cities(len(via))]
            words = f"lines from {names[route[0]]}" + (
                f" via {typography.listed(via)}" if via else ""
            )
            rows.insert(0, Row(words, amounts.amount(terms.CASH, fee - price)))
        owned = len(company.cities)
        if not within_reach:
            rows.append(Row(f"You are ${price - company.cash} short", heading=True))
        elif position.ends_with(owned + 1) and not position.is_last_round:
            rows.append(Row("This city makes it the last round", heading=True))
        elif owned >= company.output:
            rows.append(Row("You cannot power it this round", heading=True))
        elif self.position.is_last_round:
            rows.append(Row("One more city powered in the final count", heading=True))
        elif gain := income(owned + 1) - income(owned):
            rows.append(Row("each round that you power it", amounts.amount(terms.CASH, gain)))
        return Tooltip(f"Connect {names[city]} for ${price}", tuple(rows))

    def _miss(self, point: Point) -> None:
        table = self.table
        city = self.camera.city_at(point) if self.camera.area.collidepoint(point) else None
        objection = (
            None if city is None else table.objection(Build(self.position.network.names[city]))
        )
        self.actions.refuse(objection or "A house goes on a city that shows its price.")

    def _finish(self) -> None:
        table, company = self.table, self.position.mover
        name = table.players[table.person].name
        spare = company.output - len(company.cities)
        if self._can_build and self.position.is_last_round and spare > 0:
            why = (
                f"This is the last round, and you could power {spare} more than your "
                f"{terms.cities(len(company.cities))}. Money that is left only breaks a tie."
            )
            self.actions.confirm(
                Confirmation(f"{name}, build no more?", why, "Build no more"), Done()
            )
        elif self._can_build and not company.cities:
            why = f"Without a city to power, you earn only ${income(0)} a round."
            self.actions.confirm(
                Confirmation(f"{name}, build nothing?", why, "Build nothing"), Done()
            )
        else:
            self.actions.commit(Done())
