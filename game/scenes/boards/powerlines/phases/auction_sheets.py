"""The two ways to bid without passing the mouse: a secret limit, and a spoken auction."""

from abc import abstractmethod
from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.rules.powerlines.components import Plant
from game.rules.powerlines.moves import Open
from game.scenes.boards.powerlines.draft import Orders, SpokenSale
from game.scenes.boards.powerlines.phases.amount import FIELD, NOT_A_NUMBER, Amount
from game.scenes.boards.powerlines.state import PowerLinesTable
from game.scenes.boards.powerlines.views.companies import secret_purse
from game.scenes.boards.powerlines.views.faces import PlantFace
from game.scenes.boards.powerlines.words import terms
from game.scenes.common.dialogs import BUTTON_HEIGHT, Sheet
from game.scenes.play.actions import Actions
from game.ui import widgets
from game.ui.access.controls import Control, Role
from game.ui.access.voice_cues import Cue, Manner, Secret
from game.ui.canvas import Canvas
from game.ui.draw import rects
from game.ui.stage import Stage
from game.ui.text import styles
from game.ui.text.glyphs import glyph_icon
from game.words.message import Message, Text
from game.words.phrases import dollars, sentences

_PEEK = "see my limit"
_ROW = 40
_CARD = 76
_HEADS = 80


class _AmountSheet(Sheet):
    def __init__(self, stage: Stage, plant: Plant, least: int, blank: bool) -> None:
        super().__init__(stage)
        self.plant = plant
        self.amount = Amount(least, self._confirm, blank)
        self._trouble: Text = ""
        self._opened = False

    @abstractmethod
    def accept(self, amount: int) -> Text | None:
        """Close and act, or return the reason against the amount."""

    def update(self, dt: float) -> bool:
        if self._opened:
            return False
        self._opened = self.stage.input.start_typing_in(FIELD)
        return self._opened

    def draw_form(
        self, canvas: Canvas, title: Message, words: Text, width: float, rows: int, main: Message
    ) -> list[FRect]:
        """Returns a place for each row of the form."""
        face, beside = PlantFace(self.plant, _CARD), width - _CARD - 16
        lines = canvas.paragraph_height(words, styles.TEXT, beside)
        height = max(lines, face.rect((0, 0)).h) + 10
        room = self.draw_paper(
            canvas, title, width, height + rows * (_ROW + 8) + 26 + BUTTON_HEIGHT
        )
        card, note = rects.cut_left(room.move_to(height=height - 10), _CARD, gap=16)
        canvas.lead = words
        canvas.picture(face, card.center, shadow=2)
        canvas.paragraph(words, rects.centred(beside, lines, note.center), styles.TEXT)
        buttons, room = rects.cut_bottom(rects.cut_top(room, height)[1], BUTTON_HEIGHT)
        trouble, room = rects.cut_bottom(room, 30, gap=4)
        canvas.cues += Cue(words), Cue(self._trouble, Manner.URGENT)
        canvas.text(self._trouble, trouble.midleft, styles.PROBLEM, room=trouble.w)
        cancel, confirm = rects.columns(buttons, 2, gap=12)
        widgets.button(canvas, "cancel", cancel, Message("Cancel"), self.dismiss)
        widgets.button(canvas, "confirm", confirm, main, self._confirm, widgets.MAIN)
        return rects.rows(room, rows, gap=8)

    def _confirm(self) -> None:
        amount = self.amount.value
        self._trouble = NOT_A_NUMBER if amount is None else self.accept(amount) or ""
        self.stage.announce(self._trouble, urgent=True)
        self._opened = False


class LimitSheet(_AmountSheet):
    def __init__(
        self,
        stage: Stage,
        plant: Plant,
        least: int,
        secret: bool,
        on_limit: Callable[[int], object],
    ) -> None:
        super().__init__(stage, plant, least, blank=secret)
        self._secret, self._on_limit = secret, on_limit

    def draw(self, canvas: Canvas) -> None:
        words = sentences(
            Message(
                "Enter the most that you would pay for plant {plant}.", plant=self.plant.number
            ),
            Message("It shows only while you hold the eye.") if self._secret else None,
            Message(
                "The table raises by $1 for you, as far as that and your money go, and then drops "
                "out. Undo cancels it."
            ),
        )
        [row] = self.draw_form(canvas, Message("Bid for me"), words, 480, 1, Message("Bid for me"))
        label, field = rects.cut_left(row, _CARD + 16)
        canvas.text(Message("Up to"), label.midleft, styles.LABEL)
        field, eye = rects.cut_left(field, 290, gap=6)
        peeking = canvas.attention.pressed == _PEEK
        self.amount.draw(canvas, field, masked=self._secret and not peeking)
        if self._secret:
            canvas.secrets.append(Secret(_PEEK, row, Message("Your limit"), self._tell))
            name = Message("Hold to see your limit. Others, look away.")
            canvas.add(Control(_PEEK, eye, Role.BUTTON, name, tip=name, held_down=True))
            face = (glyph_icon("eye"),)
            widgets.button_face(canvas, _PEEK, eye, face, widgets.ON_PAPER, 16, enabled=True)

    def accept(self, amount: int) -> Text | None:
        if amount < self.amount.least:
            return Message("The least that you can bid is ${least}.", least=self.amount.least)
        self.dismiss()
        self._on_limit(amount)
        return None

    def _tell(self) -> list[Text]:
        return [NOT_A_NUMBER if self.amount.value is None else dollars(self.amount.value)]


class SpokenSheet(_AmountSheet):
    def __init__(
        self, table: PowerLinesTable, actions: Actions, orders: Orders, plant: Plant, stage: Stage
    ) -> None:
        super().__init__(stage, plant, plant.least_bid, blank=False)
        self._table, self._actions, self._orders = table, actions, orders
        self._position = table.position
        auction = table.position.auction
        self._bidders = sorted(auction.bidders if auction else table.position.waiting)
        self._people = [seat for seat in self._bidders if seat in table.people]
        self._winner = table.person
        self._choose(table.person)

    def draw(self, canvas: Canvas) -> None:
        private = self._table.purses.private
        width = max(520, _HEADS + 112 * len(self._people))
        rows = self.draw_form(
            canvas, Message("Spoken auction"), self._words(), width, 2 + private, Message("Sold")
        )
        for title, row in zip(
            (Message("Money"), Message("Winner"), Message("Price"))[-len(rows) :], rows, strict=True
        ):
            canvas.text(title, row.midleft, styles.LABEL)
        *purses, names, field = (rects.cut_left(row, _HEADS)[1] for row in rows)
        if private:
            self._draw_purses(canvas, purses[0])
        style, room = styles.SMALL_BOLD, names.w / len(self._people) - 32
        players = self._table.players
        options = [
            (seat, (players[seat].icon, *canvas.shortened(f" {players[seat].name}", style, room)))
            for seat in self._people
        ]
        widgets.choice(canvas, "winner", names, options, self._winner, self._choose)
        self.amount.draw(canvas, field.move_to(width=290))

    def accept(self, amount: int) -> Text | None:
        table, position = self._table, self._position
        sale = SpokenSale(self.plant, self._winner, amount)
        opening = (
            None if position.auction else table.objection(Open(self.plant, self.plant.least_bid))
        )
        if objection := opening or sale.objection(position, table.players[self._winner].name):
            return objection
        self.dismiss()
        self._orders.sale, move = sale, sale.move(position)
        assert move is not None
        self._actions.commit(move)
        return None

    def _words(self) -> Text:
        table = self._table
        words = [
            Message(
                "Bid aloud for plant {plant}, then enter how it ended.", plant=self.plant.number
            )
        ]
        limited = [seat for seat in self._people if (self.plant, seat) in self._orders.limits]
        computers = self._people != self._bidders
        if limited and computers:
            words.append(
                Message(
                    "The price may still be topped by a limit set with Bid for me or a computer "
                    "player."
                )
            )
        elif limited:
            words.append(Message("The price may still be topped by a limit set with Bid for me."))
        elif computers:
            words.append(Message("The price may still be topped by a computer player."))
        if table.purses.private:
            words.append(Message("Hold down your own button to see your money."))
        return sentences(*words)

    def _draw_purses(self, canvas: Canvas, row: FRect) -> None:
        cells = rects.columns(row, len(self._people), gap=6)
        for seat, cell in zip(self._people, cells, strict=True):
            key, icon = ("purse", seat), self._table.players[seat].icon
            canvas.secrets.append(secret_purse(self._table, seat, cell))
            label: Text = icon, " ", glyph_icon("eye")
            cash, held = self._position.companies[seat].cash, canvas.attention.pressed == key
            if held:
                label = icon, " ", terms.CASH, str(cash)
            canvas.add(
                Control(
                    key,
                    cell,
                    Role.BUTTON,
                    Message("{name}’s money", name=self._table.players[seat].name),
                    held_down=True,
                    in_full=partial(dollars, cash) if held else None,
                )
            )
            widgets.button_face(canvas, key, cell, label, widgets.ON_PAPER, 15, enabled=True)

    def _choose(self, seat: int) -> None:
        """A price that stood at the last winner's least moves to this one's."""
        untouched = self.amount.value == self.amount.least
        least, price = (
            SpokenSale(self.plant, seat, each).nearest_price(self._position)
            for each in (0, self.amount.value or 0)
        )
        self._winner, self.amount.least = seat, least
        self.amount.set(least if untouched else price)
