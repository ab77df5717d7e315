"""A profile while it is being edited."""

from collections.abc import Callable

from game.scenes.common.likeness.layers import look_of
from game.scenes.common.likeness.parts import surprise
from game.scenes.common.players import Player
from game.scenes.common.services import Services
from game.table.looks import Look
from game.table.profiles import Profile
from game.table.seats import COLOURS, LONGEST_NAME, Seat, clean_name
from game.ui.text.line_edit import LineEdit

_FIELDS = "look", "colour", "tips", "marked_moves", "read_aloud"


class Draft:
    """It begins as a profile, as a name that was typed in earlier games, or as nobody yet."""

    def __init__(
        self, services: Services, source: Profile | Seat | None, on_enter: Callable[[], object]
    ) -> None:
        self._family = services.family
        self.profile = source if isinstance(source, Profile) else None
        seat = source.seat if isinstance(source, Profile) else source
        self._typed = seat.name if seat else ""
        self.editor = LineEdit(self._typed, LONGEST_NAME, on_enter)
        # A new face begins bare and dark-haired, so that it suits any age and shows every choice.
        bare = Look(skin=surprise(services.rng).skin, hair="curls")
        self.look = look_of(Player.of(seat)) if seat else bare
        favourites = [member.colour for member in self._family.members]
        self.colour = seat.colour if seat else min(COLOURS, key=favourites.count)
        self.tips = self.profile.tips if self.profile else True
        self.marked_moves = seat.marked_moves if seat else False
        self.read_aloud = self.profile.read_aloud if self.profile else False
        self.hands = dict(self.profile.hands) if self.profile else {}

    @property
    def name(self) -> str:
        """The name as it would be kept."""
        return clean_name(self.editor.value)

    @property
    def renames(self) -> bool:
        """Whether keeping it would give an existing profile another name, and one that is free."""
        if self.profile is None or self.name in ("", self.profile.name):
            return False
        holder = self._family.called(self.name)
        return holder is None or holder.id == self.profile.id

    def keep(self) -> Profile:
        """Write only what has changed, so that another window's changes stay. Raises BadName."""
        before = self.profile or self._family.add(self.name, self.look, self.colour, self._typed)
        fields = {field: getattr(self, field) for field in ("name", *_FIELDS)}
        changed = {key: value for key, value in fields.items() if value != getattr(before, key)}
        if changed:
            self._family.change(before.id, **changed)
        for game, hand in self.hands.items():
            if hand != before.hands.get(game, 0):
                self._family.set_hand(before.id, game, hand)
        return self._family.find(before.id) or before
