"""The people who have profiles, and which seats in saves and records are theirs.

No change to a profile touches a game. Merging and removing only mark one profile's file, so
a crash cannot leave either half done.
"""

from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from game.rules.ruleset import BadInput
from game.table import save as saves
from game.table.looks import Look
from game.table.profiles import Profile
from game.table.seats import COLOURS, LEARNER, Colour, Seat, clean_name, default_name
from game.table.storage.cabinet import Cabinet
from game.words.message import Message


class BadName(BadInput):
    """A name that a profile cannot have."""


class Family:
    def __init__(self, folder: Path) -> None:
        self.cabinet = Cabinet(folder, Profile)
        self._profiles: dict[str, Profile] = {}
        self._keys: dict[str, str] = {}
        """By id, the name of each one's file, which a person may have changed."""
        self.refresh()

    def refresh(self) -> None:
        """Take in what another window has changed."""
        found = sorted(self.cabinet.all().items(), key=lambda each: each[1].created)
        # Of a file and a copy of it, the one that is named after its id counts.
        self._keys = {p.id: key for key, p in found} | {
            p.id: key for key, p in found if key == p.id
        }
        self._profiles = {p.id: p for key, p in found if self._keys[p.id] == key}

    @property
    def members(self) -> list[Profile]:
        """Everyone who can be seated, in the order in which they joined."""
        return [each for each in self._profiles.values() if self.find(each.id) is each]

    def find(self, id: str | None) -> Profile | None:
        """Return the member who has this id, or into whom it was merged."""
        chain: list[str] = []
        while id in self._profiles and id not in chain:
            chain.append(id)
            id = self._profiles[id].merged_into
        if not chain:
            return None
        # Two windows may each have merged one into the other.
        heir = self._profiles[min(chain[chain.index(id) :]) if id in chain else chain[-1]]
        return None if heir.removed else heir

    def knows(self, id: str | None) -> bool:
        """Return whether there is a profile with this id, if only a merged or a removed one."""
        return id in self._profiles

    def called(self, name: str) -> Profile | None:
        """Return the member who has this name now."""
        wanted = clean_name(name).casefold()
        return next((each for each in self.members if each.name.casefold() == wanted), None)

    def owner_of(self, seat: Seat) -> Profile | None:
        """Return whose seat it is. A guest's, or a removed profile's, goes by its name."""
        if not seat.is_person:
            return None
        if owner := self.find(seat.profile):
            return owner
        typed = seat.name.casefold()
        claims = (self.find(p.id) for p in self._profiles.values() if typed in p.typed_names)
        return next(filter(None, claims), None) or self.called(seat.name)

    def as_now(self, seat: Seat) -> Seat:
        """Return a seat with its owner's present name and face."""
        owner = self.owner_of(seat)
        return replace(seat, name=owner.name, profile=owner.id, look=owner.look) if owner else seat

    def unclaimed(self, seats: Iterable[Seat]) -> list[Seat]:
        """Return the first seat under each typed name that could become a profile."""
        given = {default_name(number, None) for number in range(len(COLOURS))}
        given.add(str(LEARNER))
        firsts: dict[str, Seat] = {}
        for seat in seats:
            if seat.is_person and seat.name not in given:
                firsts.setdefault(seat.name.casefold(), seat)
        return [seat for seat in firsts.values() if self.owner_of(seat) is None]

    def add(self, name: str, look: Look, colour: Colour, typed: str = "") -> Profile:
        """Make a profile, which gets the games under its name and `typed`. Raises BadName."""
        name = self._checked(name)
        profile = Profile(
            id=saves.new_id(),
            created=saves.now(),
            name=name,
            look=look,
            colour=colour,
            typed_names=frozenset(each.casefold() for each in (name, typed) if each),
        )
        self.cabinet.put(profile.id, profile)
        self.refresh()
        return profile

    def change(self, id: str, **fields: Any) -> None:
        """Set some fields of a profile. Raises BadName."""
        if "name" in fields:
            fields["name"] = self._checked(fields["name"], but=id)
        self._edit(id, lambda before: _changed(before, fields))

    def set_hand(self, id: str, game: str, hand: int) -> None:
        """Remember a person's helping hand in one game."""
        self._edit(id, lambda p: replace(p, hands=p.hands | {game: hand}))

    def note_tip(self, id: str, tip: str) -> None:
        """Remember that a person has seen a tip."""
        self._edit(id, lambda p: replace(p, tips_seen=p.tips_seen | {tip}))

    def note_stars(self, id: str, town: str, stars: frozenset[int], unaided: bool) -> None:
        """Add to a person's stars in a town. None is ever taken away."""

        def with_them(earned: Mapping[str, frozenset[int]]) -> dict[str, frozenset[int]]:
            return {**earned, town: earned.get(town, frozenset()) | stars}

        def edit(profile: Profile) -> Profile:
            marked = with_them(profile.unaided_stars) if unaided else profile.unaided_stars
            return replace(profile, stars=with_them(profile.stars), unaided_stars=marked)

        self._edit(id, edit)

    def merged_into(self, member: Profile) -> list[Profile]:
        """Return a member's own profile, and all that were merged into it."""
        heirs = ((each, self.find(each.id)) for each in self._profiles.values())
        return [each for each, heir in heirs if heir and heir.id == member.id]

    def claim(self, id: str, typed: str) -> None:
        """Give a person the games that a guest played under some name."""
        names = {typed.casefold()}
        self._edit(id, lambda p: replace(p, typed_names=p.typed_names | names))

    def merge(self, id: str, into: str) -> None:
        """Hand all of one profile's games to another, which alone remains."""
        self.refresh()
        if (heir := self.find(into)) and heir.id != id:
            self.change(id, merged_into=heir.id)

    def remove(self, id: str) -> None:
        """Take a profile away. Its games stay, as those of a guest."""
        self.change(id, removed=True)

    def _edit(self, id: str, edit: Callable[[Profile], Profile]) -> None:
        self.cabinet.change(self._keys[id], edit)
        self.refresh()

    def _checked(self, typed: str, but: str | None = None) -> str:
        self.refresh()
        if not (name := clean_name(typed)):
            raise BadName(Message("Type a name first."))
        if (other := self.called(name)) and other.id != but:
            raise BadName(Message("There is already someone called {name}.", name=other.name))
        return name


def _changed(profile: Profile, fields: dict[str, Any]) -> Profile:
    # Games under a name that is given up stay this person's.
    names = profile.typed_names | {profile.name.casefold()}
    return replace(profile, typed_names=names, **fields)
