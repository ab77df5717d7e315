"""The regions to paint with. A map knows only those that have cities."""

from itertools import count

from game.rules.powerlines.atlas import Map
from game.rules.powerlines.map_values import fold
from game.scenes.boards.powerlines import palette
from game.words.message import Message, plain


class Regions:
    """Each keeps its place in the list, and with it its number and its colour."""

    def __init__(self, sheet: Map) -> None:
        self.names = list(sheet.regions)
        self._peopled = set(self.names)
        self.current = self.names[0] if self.names else self.add()

    def follow(self, sheet: Map) -> None:
        """Take in the regions of an edited map. One that comes as another goes was renamed."""
        gone = [name for name in self.names if name in self._peopled and name not in sheet.regions]
        for name in sheet.regions:
            if name not in self.names and gone:
                self.rename(gone.pop(), name)
            elif name not in self.names:
                self.names.append(name)
        self._peopled = set(sheet.regions)

    def add(self) -> str:
        """Start an empty region, and return its name."""
        taken = {fold(name) for name in self.names}
        numbered = (
            plain(Message("Region {number}", number=number)) for number in count(len(taken) + 1)
        )
        self.current = next(name for name in numbered if fold(name) not in taken)
        self.names.append(self.current)
        return self.current

    def rename(self, old: str, new: str) -> None:
        """Give a region another name in the list."""
        self.names[self.names.index(old)] = new
        self.current = new if self.current == old else self.current

    def remove(self, name: str) -> None:
        """Forget an empty region, which must not be the only one."""
        self.names.remove(name)
        self.current = self.names[-1] if self.current == name else self.current

    def number_of(self, name: str) -> int:
        """Return a region's number, which tells it apart without its colour."""
        return self.names.index(name) + 1

    def colour_of(self, name: str) -> str:
        """Return the colour of a region's roofs."""
        return palette.REGION_ROOFS[self.names.index(name) % len(palette.REGION_ROOFS)]
