"""The two ways to bid without passing the mouse: a secret limit, and a spoken auction."""

from abc import abstractmethod
from collections.abc import Callable, Sequence

from pygame import FRect

from game.rules.powerlines.components import Plant
from game.scenes.boards.players import Player
from game.scenes.boards.powerlines.desks.amount import FIELD, NOT_A_NUMBER, Amount
from game.scenes.dialogs import BUTTON_HEIGHT, Sheet
from game.ui import layout, theme, widgets
from game.ui.canvas import Canvas
from game.ui.stage import Stage
from game.ui.text import Style

_BODY = Style(15)
_LABEL = Style(16, theme.INK, "bold")
_ROW = 40


class _AmountSheet(Sheet):
    def __init__(self, stage: Stage, least: int, blank: bool) -> None:
        super().__init__(stage)
        self.amount = Amount(least, self._confirm, blank)
        self._trouble = ""
        self._opened = False

    @abstractmethod
    def accept(self, amount: int) -> str | None:
        """Close and act, or return the reason against the amount."""

    def update(self, dt: float) -> bool:
        if self._opened:
            return False
        self._opened = self.stage.input.start_typing_in(FIELD)
        return self._opened

    def draw_form(
        self, canvas: Canvas, title: str, words: str, width: float, rows: int, main: str
    ) -> list[FRect]:
        """Returns a place for each row of the form."""
        height = canvas.paragraph_height(words, _BODY, width) + 12
        room = self.draw_paper(
            canvas, title, width, height + rows * (_ROW + 8) + 26 + BUTTON_HEIGHT
        )
        canvas.paragraph(words, room, _BODY)
        buttons, room = layout.cut_bottom(layout.cut_top(room, height)[1], BUTTON_HEIGHT)
        trouble, room = layout.cut_bottom(room, 30, gap=4)
        canvas.text(self._trouble, trouble.midleft, Style(14, theme.LOSS, "bold"), room=trouble.w)
        cancel, confirm = layout.columns(buttons, 2, gap=12)
        widgets.button(canvas, "cancel", cancel, "Cancel", self.dismiss)
        widgets.button(canvas, "confirm", confirm, main, self._confirm, widgets.MAIN)
        return layout.rows(room, rows, gap=8)

    def _confirm(self) -> None:
        amount = self.amount.value
        self._trouble = NOT_A_NUMBER if amount is None else self.accept(amount) or ""
        self._opened = False


class LimitSheet(_AmountSheet):
    def __init__(
        self, stage: Stage, plant: Plant, least: int, on_limit: Callable[[int], object]
    ) -> None:
        super().__init__(stage, least, blank=True)
        self._plant, self._least, self._on_limit = plant, least, on_limit

    def draw(self, canvas: Canvas) -> None:
        words = (
            f"Type the most that you would pay for plant {self._plant.number}. Nobody sees it. "
            "The table raises by $1 for you, as far as that and your money go, and then drops out. "
            "Undo cancels it."
        )
        [row] = self.draw_form(canvas, "Bid for me", words, 460, 1, "Bid for me")
        label, field = layout.cut_left(row, 70)
        canvas.text("Up to", label.midleft, _LABEL)
        hint = f"${self._least} or more"
        widgets.text_field(
            canvas, FIELD, field.move_to(width=154), self.amount.editor, hint, masked=True
        )

    def accept(self, amount: int) -> str | None:
        if amount < self._least:
            return f"The least that you can bid is ${self._least}."
        self.dismiss()
        self._on_limit(amount)
        return None


class SpokenSheet(_AmountSheet):
    def __init__(
        self,
        stage: Stage,
        plant: Plant,
        least: int,
        people: Sequence[tuple[int, Player]],
        objection: Callable[[int, int], str | None],
        on_sale: Callable[[int, int], object],
    ) -> None:
        """Both functions take the winner and the price."""
        super().__init__(stage, least, blank=False)
        self._plant, self._people, self._winner = plant, people, people[0][0]
        self._objection, self._on_sale = objection, on_sale

    def draw(self, canvas: Canvas) -> None:
        words = (
            f"Bid aloud for plant {self._plant.number}, then enter how it ended. "
            "A computer player that is still in may top the price."
        )
        width = max(520, 80 + 112 * len(self._people))
        rows = self.draw_form(canvas, "Spoken auction", words, width, 2, "Sold")
        (who, names), (price, field) = (layout.cut_left(row, 80) for row in rows)
        canvas.text("Winner", who.midleft, _LABEL)
        style, room = Style(14, face="bold"), names.w / len(self._people) - 32
        options = [
            (seat, (player.icon, *canvas.shortened(f" {player.name}", style, room)))
            for seat, player in self._people
        ]
        widgets.choice(canvas, "winner", names, options, self._winner, self._choose)
        canvas.text("Price", price.midleft, _LABEL)
        self.amount.draw(canvas, field.move_to(width=290))

    def accept(self, amount: int) -> str | None:
        if objection := self._objection(self._winner, amount):
            return objection
        self.dismiss()
        self._on_sale(self._winner, amount)
        return None

    def _choose(self, seat: int) -> None:
        self._winner = seat
