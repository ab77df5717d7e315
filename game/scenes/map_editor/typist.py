"""Typing in place: the name of a city, a region or the map, or the cost of a link."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Literal

from msgspec.structs import replace

from game.rules.powerlines.atlas import MapError
from game.rules.powerlines.map_problems import clean_name
from game.rules.powerlines.map_tables import DEAREST_LINK
from game.rules.powerlines.map_values import LONGEST_NAME, fold, read_name
from game.scenes.map_editor import edits
from game.scenes.map_editor.bench import Bench
from game.ui.text.line_edit import LineEdit
from game.words.message import Message, Text

FIELD = "field"
"""The key of the one field that can be open."""
MAP = "map"
"""The key of the map's own control."""

_REGION_NAME, _MAP_NAME = Message("A region’s name"), Message("The map’s name")

Subject = Literal["city", "link", "region", "title"]


@dataclass(frozen=True, slots=True)
class Field:
    subject: Subject
    about: tuple[str, ...]
    """The city, the two cities or the region."""
    name: Text
    line: LineEdit
    take: Callable[[str], None]
    """Raises MapError for what will not do."""


class Typist:
    """What is typed counts as soon as the focus leaves it, so nobody needs to press Enter."""

    def __init__(self, bench: Bench) -> None:
        self._bench, self._input = bench, bench.stage.input
        self.field: Field | None = None

    def name_city(self, city: str, is_new: bool = False) -> None:
        """Open a city's name. That of a new city is undone together with its founding."""
        bench = self._bench

        def take(typed: str) -> None:
            name = clean_name(typed)
            if other := _namesake(name, bench.sheet.cities, city):
                raise MapError(Message("There is already a city called {city}.", city=other))
            bench.change(edits.renamed(bench.sheet, city, name), name, amend=is_new)

        self._open("city", (city,), Message("A city’s name"), city, take)

    def name_region(self, region: str) -> None:
        """Open a region's name."""
        bench = self._bench

        def take(typed: str) -> None:
            name = read_name(typed, _REGION_NAME)
            if other := _namesake(name, bench.regions.names, region):
                raise MapError(Message("There is already a region called {region}.", region=other))
            bench.regions.rename(region, name)
            bench.change(edits.painted(bench.sheet, bench.sheet.cities_in([region]), name), name)

        self._open("region", (region,), _REGION_NAME, region, take)

    def name_map(self) -> None:
        """Open the map's name."""
        bench = self._bench

        def take(typed: str) -> None:
            bench.change(replace(bench.sheet, name=read_name(typed, _MAP_NAME)))

        self._open("title", (), _MAP_NAME, bench.sheet.name, take)

    def price_link(self, index: int) -> None:
        """Open a link's cost."""
        bench = self._bench
        one, other, cost = bench.sheet.links[index]

        def take(typed: str) -> None:
            figure = typed.strip().strip("$")
            if not figure.isdecimal() or int(figure) > DEAREST_LINK:
                raise MapError(
                    Message("A link costs a whole number from 0 to {most}.", most=DEAREST_LINK)
                )
            bench.change(edits.linked(bench.sheet, one, other, int(figure)))

        name = Message("The cost from {city} to {other}", city=one, other=other)
        self._open("link", (one, other), name, str(cost), take)

    def is_on(self, subject: Subject, *about: str) -> bool:
        """Return whether the open field is for this."""
        return self.field is not None and (self.field.subject, self.field.about) == (subject, about)

    def settle(self) -> None:
        """Close a field that the focus has left."""
        if self.field and self._input.attention.focused != FIELD:
            self.finish()

    def finish(self) -> None:
        """Take what was typed if it will do, and close the field either way."""
        self._take()
        self.abandon()

    def abandon(self) -> None:
        """Close the field, and change nothing."""
        field, self.field = self.field, None
        if field and self._input.attention.focused in (FIELD, None):
            home = {"title": "title", "region": ("region", self._bench.regions.current)}
            self._input.focus_next(home.get(field.subject, MAP))

    def _open(
        self,
        subject: Subject,
        about: tuple[str, ...],
        name: Text,
        value: str,
        take: Callable[[str], None],
    ) -> None:
        line = LineEdit(value, LONGEST_NAME, on_enter=self._enter)
        line.select_all()
        self.field = Field(subject, about, name, line, take)
        self._input.focus_next(FIELD)

    def _enter(self) -> None:
        if self._take():
            self.abandon()
        elif self.field:
            self.field.line.select_all()
            self._input.focus_next(FIELD)

    def _take(self) -> bool:
        """A field that was emptied leaves things as they were."""
        if self.field:
            self.field.line.commit()
            self._bench.refusal = ""
            try:
                if self.field.line.value.strip():
                    self.field.take(self.field.line.value)
            except MapError as error:
                self._bench.refuse(error.reason)
                return False
        return True


def _namesake(name: str, names: Iterable[str], but: str) -> str | None:
    return next((each for each in names if each != but and fold(each) == fold(name)), None)
