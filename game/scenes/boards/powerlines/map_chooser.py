"""The set-up screen's choice of a map and its regions."""

from game.rules.powerlines import RULE_SET, map_file
from game.rules.powerlines.components import FIGURES
from game.scenes.boards.powerlines.map_entries import MapEntry, entry_for, fault_of
from game.scenes.boards.powerlines.map_sheet import MapSheet
from game.scenes.common.services import Services
from game.table.lineup import Choices
from game.words.message import Message, Text, plural
from game.words.phrases import listed


class MapChooser:
    label = Message("Map")

    def __init__(self, services: Services, choices: Choices) -> None:
        self._services, self._choices = services, choices
        self._players = RULE_SET.players[0]
        self._entry = MapEntry("", "", None)
        self._set_aside: list[str] = []
        """Regions that were picked, and do not suit the present count."""

    def suit(self, players: int) -> None:
        """A map that is too small stays chosen, and says so, in case the count changes again."""
        self._players = players
        self._entry = entry_for(str(self._choices.get("map", map_file.BUILT_IN[0])), players)
        picked = self._choices.pop("regions", self._set_aside)
        self._set_aside = []
        if isinstance(picked, list) and fault_of(self._entry.sheet, players, picked):
            self._set_aside = picked
        elif isinstance(picked, list):
            self._choices["regions"] = picked

    def words(self) -> tuple[Text, Text]:
        """Return the map's name, and a line about its regions."""
        entry, regions = self._entry, self._choices.get("regions")
        if entry.sheet is None:
            return entry.name, Message("This file is gone or has a fault. Choose a map.")
        if entry.trouble:
            return entry.name, Message(
                "This map is too small for {player} players.", player=self._players
            )
        if isinstance(regions, list):
            return entry.name, Message("Played in {names}.", names=listed(regions))
        count = FIGURES[self._players].regions
        if self._set_aside:
            return entry.name, plural(
                "Your pick does not suit {player} players, so {n} region is drawn for you.",
                "Your pick does not suit {player} players, so {n} regions are drawn for you.",
                n=count,
                player=self._players,
            )
        return entry.name, plural(
            "{n} region is drawn for you, unless you pick them.",
            "{n} regions are drawn for you, unless you pick them.",
            n=count,
        )

    def open(self) -> None:
        """Show the sheet of maps."""
        regions = self._choices.get("regions")
        picked = list(regions) if isinstance(regions, list) else []
        self._services.stage.push(
            MapSheet(self._services, self._players, self._entry, picked, self._choose)
        )

    def _choose(self, source: str, regions: list[str]) -> None:
        self._choices.update(map=source, regions=regions)
        self.suit(self._players)
