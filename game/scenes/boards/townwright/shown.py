"""The table as it is on show: the true position, less what has not landed."""

from dataclasses import dataclass

from msgspec.structs import replace

from game.rules.events import Event
from game.rules.townwright import TownwrightPosition
from game.rules.townwright.cards import Face, Front
from game.rules.townwright.events import Built, Dealt, Drew, Flipped, Paid, TokenTaken, Took
from game.rules.townwright.tokens import Token
from game.rules.townwright.town import Town
from game.scenes.play.flow.playback import OnShow


@dataclass(slots=True)
class Shown:
    faces: dict[int, Face]
    """By cell. A building that is taken lies there until it is paid for."""

    pile: int
    top: Front | None
    supply: list[Token]
    towns: list[Town]

    @classmethod
    def of(cls, position: TownwrightPosition, playback: OnShow) -> "Shown":
        """Return the cards and towns as far as a playback has shown them."""
        market = position.market
        faces = {cell: offer.face for cell, offer in market.offers.items()} | position.unpaid
        top = market.pile[0].front if market.pile else None
        shown = cls(faces, len(market.pile), top, list(position.supply), position.towns.copy())
        upcoming = len(playback.upcoming)
        for back, event in enumerate(reversed(playback.unlanded)):
            shown._undo_arrival(event)
            if back < upcoming:
                shown._undo_departure(event)
        return shown

    def _undo_arrival(self, event: Event) -> None:
        towns = self.towns
        match event:
            case Dealt(cell=cell) | Flipped(cell=cell):
                self.faces.pop(cell, None)
            case Drew(seat=seat):
                towns[seat] = towns[seat].without_cards(event.fronts)
            case Took(seat=seat):
                # Cards that are taken and spent at once may be on their way out already.
                kept = list(towns[seat].hand)
                for front in event.fronts.values():
                    if front in kept:
                        kept.remove(front)
                towns[seat] = replace(towns[seat], hand=tuple(kept))
            case Built(seat=seat):
                town = Town(towns[seat].hand, tokens=towns[seat].tokens)
                for card in towns[seat].city[:-1]:
                    town = town.with_building(card)
                towns[seat] = town
            case TokenTaken(seat=seat):
                towns[seat] = replace(towns[seat], tokens=towns[seat].tokens[:-1])

    def _undo_departure(self, event: Event) -> None:
        match event:
            case Dealt():
                self.pile, self.top = self.pile + 1, event.front
            case Drew():
                self.pile, self.top = self.pile + len(event.fronts), event.fronts[0]
            case Flipped():
                self.faces[event.cell] = event.card.front
            case Took():
                self.faces.update(event.fronts)
            case Paid(seat=seat):
                self.towns[seat] = self.towns[seat].with_cards(event.cards)
            case Built():
                self.faces[event.cell] = event.card
            case TokenTaken():
                self.supply.insert(event.place, event.token)
