"""Who is travelling, and what each town is to them."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from game.scenes.common.players import Player
from game.scenes.common.services import Services
from game.table.journey.progress import Earned
from game.table.journey.towns import Stop
from game.table.profiles import Profile
from game.words.message import Message
from game.words.phrases import either

MOST_TRAVELLERS = 2


class Destination(NamedTuple):
    """A town, as it stands for the travellers."""

    stop: Stop
    earned: Earned
    lock: Message | None
    """What would open it, unless it is open."""
    unfinished: Path | None
    """The save of their latest game there, if that has not ended."""


class Party:
    def __init__(self, services: Services, ids: Sequence[str] = ()) -> None:
        """Without ids it is those who travelled last, or else a family's only member."""
        self._services, family = services, services.family
        self._games = [
            (each.path, each.summary)
            for each in services.store.listing()
            if each.summary and each.summary.challenge
        ]
        wanted = map(family.find, ids or services.settings.values.travellers)
        known = list({each.id: each for each in wanted if each}.values())
        self.choose(known or (family.members if len(family.members) == 1 else []))

    @property
    def players(self) -> list[Player]:
        """The travellers as they are shown."""
        return [Player.of(each.seat) for each in self.travellers]

    def hands_in(self, game: str) -> list[int]:
        """Return the helping hand that each traveller's profile has for a game."""
        now = (self._services.family.find(each.id) or each for each in self.travellers)
        return [each.hands.get(game, 0) for each in now]

    def choose(self, travellers: Sequence[Profile]) -> None:
        """Let these people travel, from now on."""
        self.travellers = list(travellers[:MOST_TRAVELLERS])
        ids, owner_of = [each.id for each in self.travellers], self._services.family.owner_of
        self._latest: dict[str | None, Path | None] = {}
        """By challenge, with the last played first: the save, if the game has not ended."""
        for path, game in self._games:
            owners = {owner.id for owner in map(owner_of, game.seats) if owner}
            if ids and owners == set(ids):
                self._latest.setdefault(game.challenge, None if game.result else path)
        self.destinations = [self._destination(stop) for stop in self._services.journey.stops]
        settings = self._services.settings
        if ids and ids != settings.values.travellers:
            settings.values.travellers = ids
            settings.write()

    def next_town(self, among: Sequence[Destination]) -> Destination:
        """Return the town that is most worth visiting, looking onward from their last."""
        places = {destination.stop.town.challenge: n for n, destination in enumerate(among)}
        last = next((places[each] for each in self._latest if each in places), 0)

        def priority(place: int) -> tuple[bool, bool, int, int]:
            destination = among[place]
            in_progress = place == last and destination.unfinished is not None
            onward = (place - last) % len(among)
            return (
                destination.lock is not None,
                not in_progress,
                len(destination.earned.stars),
                onward,
            )

        return among[min(range(len(among)), key=priority)]

    def _destination(self, stop: Stop) -> Destination:
        journey, lock = self._services.journey, None
        unfinished = self._latest.get(stop.town.challenge)
        if not unfinished and not journey.is_open(self.travellers, stop):
            towns = either(each.town.name for each in journey.openers(stop))
            lock = Message("A star in {towns} opens this town.", towns=towns)
        return Destination(stop, journey.earned(self.travellers, stop), lock, unfinished)
