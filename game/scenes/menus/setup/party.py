"""Who is at the table, and all the ways in which that changes."""

import random
from dataclasses import dataclass, field

from msgspec.structs import replace

from game.bots import characters
from game.bots.characters import CHARACTERS, USUAL_LEVELS, Character
from game.bots.levels import Level
from game.rules.registry import rule_set
from game.scenes.common.characters import FAVOURITE_COLOURS
from game.table.lineup import Lineup
from game.table.profiles import Profile
from game.table.seats import COLOURS, LONGEST_NAME, Colour, Seat, cast, clean_name, named
from game.table.storage.family import Family
from game.ui.text.line_edit import LineEdit


@dataclass(eq=False)
class Place:
    """One chair that is taken."""

    seat: Seat
    hand: int = 0
    typed: LineEdit = field(init=False)
    """A guest's name."""

    def __post_init__(self) -> None:
        self.typed = LineEdit(self.seat.name, LONGEST_NAME)

    @property
    def is_guest(self) -> bool:
        """Whether it is a person with no profile."""
        return self.seat.is_person and self.seat.profile is None

    @property
    def chosen(self) -> Seat:
        """The seat, under the name that has been typed for it."""
        name = clean_name(self.typed.value) if self.is_guest else self.seat.name
        return replace(self.seat, name=name)


class Party:
    def __init__(self, family: Family, game: str, last: Lineup) -> None:
        self._family, self.game = family, game
        hands = [*last.hands, *[0] * len(last.seats)]
        self.places = [
            Place(family.as_now(seat) if seat.profile is None else seat, hand)
            for seat, hand in zip(cast(last.seats), hands, strict=False)
        ]
        self.starter = None if last.starter is None else self.places[last.starter]
        """None to draw lots."""
        self._bench: list[Place] = []
        """Those whom a lower count sent away, so that trying one loses nobody."""
        self._crowded_out = 0
        had_people = any(seat.is_person for seat in last.seats)
        self.catch_up()
        if had_people and not self._people:
            self.add_guest()
            self.places.insert(0, self.places.pop())
        alone = self._people[0] if len(self._people) == 1 else None
        self._stand_in = alone if alone and alone.is_guest else None
        """While nameless, this guest only keeps a chair for the first of the family."""

    @property
    def counts(self) -> range:
        """How many can play the game."""
        return rule_set(self.game).players

    @property
    def seats(self) -> list[Seat]:
        """Each seat as it will be shown in the game."""
        chosen = named([place.chosen for place in self.places])
        return [self._family.as_now(seat) for seat in chosen]

    @property
    def twice_seated(self) -> Profile | None:
        """Someone who is here as themselves, and whose name a guest has typed as well."""
        owners = [self._family.owner_of(place.chosen) for place in self.places]
        return next((each for each in owners if each and owners.count(each) > 1), None)

    def place_of(self, who: Profile | Character) -> Place | None:
        """Return where someone sits."""
        if isinstance(who, str):
            return next((each for each in self.places if each.seat.character == who), None)
        owners = ((each, self._family.owner_of(each.chosen)) for each in self.places)
        return next((each for each, owner in owners if owner and owner.id == who.id), None)

    def catch_up(self) -> None:
        """Take in the profiles as they stand: renamed, merged, removed or newly made."""
        present: set[str] = set()
        for place in list(self.places):
            if place.seat.profile is None:
                continue
            profile = self._family.find(place.seat.profile)
            if profile is None or profile.id in present:
                self.remove(place)
            else:
                present.add(profile.id)
                place.seat = replace(profile.seat, colour=place.seat.colour)
                place.hand = profile.hands.get(self.game, 0)

    def turn_to(self, game: str) -> None:
        """Bring everyone who fits to another game. A helping hand belongs to one game."""
        self.game, wanted = game, len(self.places) + self._crowded_out
        for place in (*self.places, *self._bench):
            place.hand = 0
        self.set_count(min(max(wanted, self.counts[0]), self.counts[-1]))
        self._crowded_out = max(0, wanted - len(self.places))

    def add_member(self, profile: Profile) -> Place | None:
        """Seat one of the family. Return None if the table is full."""
        place, stand_in = Place(profile.seat, profile.hands.get(self.game, 0)), self._stand_in
        if stand_in is None or stand_in not in self.places or stand_in.chosen.name:
            return self._add(place)
        index, starts = self.places.index(stand_in), self.starter is stand_in
        self.remove(stand_in)
        self._add(place)
        self.places.insert(index, self.places.pop())
        self.starter = place if starts else self.starter
        return place

    def add_guest(self) -> Place | None:
        """Seat someone with no profile. Return None if the table is full."""
        return self._add(Place(Seat("", COLOURS[0])))

    def add_character(self, who: Character) -> Place | None:
        """Seat a computer at its usual level. Return None if the table is full."""
        seat = Seat(characters.name_of(who), FAVOURITE_COLOURS[who], USUAL_LEVELS[who], who)
        return self._add(Place(seat))

    def remove(self, place: Place) -> None:
        """Free a chair."""
        self.places.remove(place)
        self._crowded_out = 0
        if self.starter is place:
            self.starter = None

    def set_count(self, count: int) -> None:
        """Send the last away, or fill chairs: with whoever was sent away, then with computers."""
        while len(self.places) > count:
            self._bench.append(self.places[-1])
            self.remove(self.places[-1])
        while len(self.places) < count and self._bench:
            place = self._bench.pop()
            who = place.seat.character or self._family.owner_of(place.chosen)
            if not (self.place_of(who) if who else place.seat.profile):
                self._add(place)
        absent = [who for who in CHARACTERS if not self.place_of(who)]
        for who in absent[: count - len(self.places)]:
            self.add_character(who)
        self.catch_up()

    def shuffle(self, rng: random.Random) -> None:
        """Put everyone in an order that differs from the present one."""
        before = list(self.places)
        while len(before) > 1 and self.places == before:
            rng.shuffle(self.places)

    def set_colour(self, place: Place, colour: Colour) -> None:
        """Whoever had the colour gets this seat's old one."""
        swap = {colour: place.seat.colour, place.seat.colour: colour}
        for each in self.places:
            each.seat = replace(each.seat, colour=swap.get(each.seat.colour, each.seat.colour))

    def set_level(self, place: Place, level: Level) -> None:
        """Change how well a computer plays."""
        place.seat = replace(place.seat, level=level)

    def set_hand(self, place: Place, hand: int) -> None:
        """A profile remembers it for this game."""
        place.hand = hand
        if place.seat.profile:
            self._family.set_hand(place.seat.profile, self.game, hand)

    def set_marked_moves(self, place: Place, marked: bool) -> None:
        """A profile remembers it for every game."""
        place.seat = replace(place.seat, marked_moves=marked)
        if place.seat.profile:
            self._family.change(place.seat.profile, marked_moves=marked)

    @property
    def _people(self) -> list[Place]:
        return [place for place in self.places if place.seat.is_person]

    def _add(self, place: Place) -> Place | None:
        if len(self.places) >= self.counts[-1]:
            return None
        holders = {each.seat.colour: each for each in self.places}
        if holder := holders.get(place.seat.colour):
            # A computer gives up a person's favourite colour.
            moved = holder if place.seat.profile and not holder.seat.is_person else place
            moved.seat = replace(moved.seat, colour=next(c for c in COLOURS if c not in holders))
        self.places.append(place)
        self._crowded_out = 0
        return place
