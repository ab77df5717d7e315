"""What Citybox remembers of one person, across all games."""

from typing import Annotated

import msgspec

from game.table.looks import Look
from game.table.save import FORMAT, Moment
from game.table.seats import Colour, Hand, Id, Seat, clean_name


class Profile(msgspec.Struct, frozen=True, kw_only=True):
    format: Annotated[int, msgspec.Meta(ge=2)] = FORMAT
    id: Id
    created: Moment
    name: Annotated[str, msgspec.Meta(min_length=1, max_length=200)]
    look: Look
    colour: Colour
    """The favourite. A seat has another if that is taken."""

    tips: bool = True
    tips_seen: frozenset[str] = frozenset()
    hands: dict[str, Hand] = {}
    """The helping hand that they last had, by game."""
    marked_moves: bool = False
    read_aloud: bool = False

    stars: dict[str, frozenset[int]] = {}
    """By town, which of the stars 1 to 3 they have earned."""
    unaided_stars: dict[str, frozenset[int]] = {}
    """Those of them that were earned without a helping hand, a hint, an undo or marked moves."""

    typed_names: frozenset[str] = frozenset()
    """In lower case. Games that a guest played under one of these are this person's."""
    merged_into: Id | None = None
    """The profile that has taken over this one's games."""
    removed: bool = False

    def __post_init__(self) -> None:
        # The file may have been edited.
        if not (name := clean_name(self.name)):
            raise ValueError("Expected a name that can be seen")
        msgspec.structs.force_setattr(self, "name", name)

    @property
    def seat(self) -> Seat:
        """A seat for this person, in their favourite colour."""
        return Seat(
            self.name, self.colour, profile=self.id, look=self.look, marked_moves=self.marked_moves
        )
