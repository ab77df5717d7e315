"""What the board asks of the phase that is on show."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from pygame import FRect

from game.rules.powerlines.components import Plant, Stock
from game.rules.powerlines.planning import Intent
from game.scenes.boards.powerlines.camera import MapCamera
from game.scenes.boards.powerlines.draft import Orders
from game.scenes.boards.powerlines.state import PowerLinesTable
from game.scenes.boards.powerlines.views.faces import PlantFace
from game.scenes.boards.powerlines.views.map.sights import Highlights
from game.scenes.play.actions import Actions
from game.scenes.play.advice import Advice, Locator
from game.scenes.play.words import Prompt
from game.ui.access.controls import Control
from game.ui.canvas import Canvas
from game.ui.draw import rects
from game.ui.text import styles
from game.words.message import Text


class PhaseView(ABC):
    """Each position gets a new one, so a choice that was not committed goes with its position."""

    def __init__(
        self, table: PowerLinesTable, actions: Actions, orders: Orders, camera: MapCamera
    ) -> None:
        self.table, self.actions, self.orders, self.camera = table, actions, orders, camera
        self.position = table.position

    @property
    def live(self) -> bool:
        """Whether a person is deciding. If not, the desk only shows what happens."""
        return self.table.deciding is not None

    @property
    def track(self) -> Stock:
        """The fuel that is on show in the market."""
        return self.table.shown.track

    @property
    def intent(self) -> Intent:
        """What the person has chosen on the desk so far, for a plan's sums."""
        return Intent()

    @abstractmethod
    def prompt(self, name: str) -> Prompt:
        """Return what the person with this name should do."""

    @abstractmethod
    def pointers(self, advice: Advice, places_of: Locator) -> Sequence[FRect]:
        """What to touch next, to follow the advice."""

    def prepare(self, advice: Advice) -> None:
        """The advice is about to be pointed out."""
        return

    def on_digit(self, digit: str) -> None:
        """A digit's key went down."""
        return

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        """Draw the phase's business on the desk or, if it has none, over the map."""
        return

    def draw_above(self, canvas: Canvas) -> None:
        """Draw what passes over the rest of the table."""
        return

    def highlights(self, canvas: Canvas) -> Highlights:
        """Return what the phase marks on the map."""
        return Highlights()

    def cities_powered(self, seat: int) -> int:
        """Return for how many cities a seat stands to be paid, as the desk now has it."""
        return self.table.shown.companies[seat].powerable

    def has_taken(self, plant: Plant) -> bool:
        """Whether a plant of the market lies on the desk."""
        return False

    def offer_plant(self, control: Control, face: PlantFace) -> Text | None:
        """May make a plant of the market live. Returns what keeps it out of reach."""
        return None

    def offer_fuel(self, control: Control) -> bool:
        """May make a fuel of the market live. Returns whether it can be bought."""
        return False

    def offer_city(self, control: Control, city: int) -> None:
        """Make a city's control live, if the phase has a use for it."""
        return


def draw_paper(
    canvas: Canvas, rect: FRect, title: Text, notes: Sequence[Text] = ("",), share: float = 0.56
) -> FRect:
    """Returns the room under the title.

    `notes` are wordings, from the fullest to the shortest, for that `share` of the heading.
    """
    canvas.paper(rect)
    heading, room = rects.cut_top(rects.inset(rect, 12, 6), 28, gap=2)
    style = styles.CARD_TITLE.sized(19 if rect.w > 480 else 17)
    spare = min(
        heading.w * share, heading.w - min(heading.w / 2, canvas.measure(title, style)) - 12
    )
    note = canvas.first_fitting(notes, styles.NOTE, spare)
    left = canvas.text(note, heading.midright, styles.NOTE, "right").left
    canvas.text(title, heading.move(2, 0).midleft, style, room=left - heading.x - 8)
    return room
