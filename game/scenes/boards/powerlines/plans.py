"""The cities that people have pencilled in. They are no part of the game, and are not saved."""

from collections import defaultdict
from dataclasses import dataclass
from functools import partial

from game.rules import IllegalMove
from game.rules.powerlines import PowerLinesPosition, planning
from game.rules.powerlines.moves import Build
from game.rules.powerlines.planning import Stop
from game.scenes.play.state import TableState
from game.ui.memo import Latest, Same
from game.words.message import Text, plural

MOST_CITIES = 9
"""Each has a number of one digit on the map."""


@dataclass(frozen=True, eq=False)
class Plan:
    """Pencilled cities, as they stand in one position."""

    stops: tuple[Stop, ...]
    """Those that can be built, in the cheapest order."""
    lost: tuple[int, ...]
    """Those that others have filled."""
    prices: dict[int, int]
    """What each other open city would cost, once these are built."""

    @classmethod
    def of(cls, position: PowerLinesPosition, cities: tuple[int, ...]) -> "Plan":
        """Return the plan of the seat to move. A city that it has built drops out."""
        site = planning.building_site(position)
        seat = site.waiting[0]
        wanted = [city for city in cities if city not in site.mover.cities]
        lost = tuple(city for city in wanted if not site.city_price(seat, city))
        stops = planning.build_cheaply(site, (city for city in wanted if city not in lost))
        prices = ((city, site.city_price(seat, city)) for city in range(len(site.houses)))
        return cls(stops, lost, {city: price for city, price in prices if price})

    @property
    def cities(self) -> tuple[int, ...]:
        """All that it lists."""
        return *(stop.city for stop in self.stops), *self.lost


class Plans:
    """Each person's plan for each round. Undo changes none, so it brings a built city back."""

    def __init__(self, table: TableState[PowerLinesPosition]) -> None:
        self._table = table
        self._pencilled: defaultdict[tuple[int, int], tuple[int, ...]] = defaultdict(tuple)
        self._latest = Latest[Plan]()

    @property
    def offered(self) -> bool:
        """Whether this table has a planner at all."""
        return bool(self._table.people) and not self._table.directed

    @property
    def on_show(self) -> Plan | None:
        """That of the person who is deciding, if one is. It may be empty."""
        return self.current if self.offered and self._table.deciding is not None else None

    @property
    def current(self) -> Plan:
        """That of the seat to move."""
        position, cities = self._table.position, self._pencilled[self._key]
        return self._latest.get((Same(position), cities), partial(Plan.of, position, cities))

    def objection(self, city: int) -> Text | None:
        """Return why a city cannot be added, if it cannot."""
        site = planning.building_site(self._table.position)
        try:
            site.validate(Build(site.network.names[city]))
        except IllegalMove as error:
            return error.reason
        if len(self.current.stops) < MOST_CITIES:
            return None
        return plural(
            "A plan holds {n} city. Rub one out first.",
            "A plan holds {n} cities. Rub one out first.",
            n=MOST_CITIES,
        )

    def with_city(self, city: int) -> Plan:
        """Return what the plan would be with one more city."""
        return Plan.of(self._table.position, (*self._pencilled[self._key], city))

    def add(self, city: int) -> None:
        """Pencil a city in."""
        self._pencilled[self._key] += (city,)

    def remove(self, *cities: int) -> None:
        """Rub cities out."""
        key = self._key
        self._pencilled[key] = tuple(city for city in self._pencilled[key] if city not in cities)

    @property
    def _key(self) -> tuple[int, int]:
        position = self._table.position
        return position.to_move or 0, planning.building_round(position)
