"""Who takes on the deal: one of the family, or a guest."""

from pygame import FRect

from game.scenes.common.players import Player
from game.scenes.common.portraits import Portrait
from game.scenes.common.services import Services
from game.scenes.menus.people_list import PeopleSheet, Person
from game.table.seats import COLOURS, LONGEST_NAME, Seat, default_name, named
from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.draw import rects
from game.ui.text import styles
from game.ui.text.glyphs import glyph_icon
from game.ui.text.line_edit import LineEdit
from game.words.message import Message, plain

_GUEST = ""


class Contender:
    """At first it is whoever last played a daily deal."""

    def __init__(self, services: Services, last: Seat | None) -> None:
        self._stage, self._family = services.stage, services.family
        self._id = next((each.id for each in self._family.members), _GUEST)
        self._typed = LineEdit("", LONGEST_NAME)
        if last:
            owner = self._family.owner_of(last)
            self._id = owner.id if owner else _GUEST
            if not owner and last.name != default_name(0, None):
                self._typed = LineEdit(last.name, LONGEST_NAME)

    @property
    def seat(self) -> Seat:
        """The seat as it will be shown in the game."""
        if member := self._family.find(self._id):
            return member.seat
        return self._family.as_now(named([Seat(self._typed.value, COLOURS[0])])[0])

    def has_a_hand_in(self, game: str) -> bool:
        """Return whether they would have a helping hand in an ordinary game."""
        owner = self._family.owner_of(self.seat)
        return bool(owner and owner.hands.get(game))

    def draw(self, canvas: Canvas, row: FRect) -> None:
        """Draw their face and name, and the way to someone else."""
        seat = self.seat
        face, rest = rects.cut_left(row, row.h, gap=8)
        canvas.picture(Portrait(Player.of(seat), face.w), face.center)
        spoken = Message("Who plays: {name}", name=seat.shown_name)
        arrow = glyph_icon("down")
        if self._id != _GUEST:
            label = *canvas.shortened(seat.name, styles.LABEL, rest.w - 48), "  ", arrow
            widgets.button(canvas, "who", rest, label, self._ask, name=spoken)
            return
        if self._family.members:
            button, rest = rects.cut_right(rest, row.h, gap=6)
            widgets.button(canvas, "who", button, (arrow,), self._ask, tip=spoken, name=spoken)
        widgets.text_field(
            canvas, "name", rest, self._typed, Message("Your name"), Message("Type a name")
        )

    def _ask(self) -> None:
        people = [Person(each.id, Player.of(each.seat), "") for each in self._family.members]
        guest = Player(plain(Message("Guest")), COLOURS[0])
        people.append(Person(_GUEST, guest, Message("Needs no profile")))
        title = Message("Who’s playing?")
        self._stage.push(PeopleSheet(self._stage, title, people, self._id, self._choose))

    def _choose(self, person: Person) -> None:
        self._id = person.key
