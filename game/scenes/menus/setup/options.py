"""One game's options at set-up, and the sheet that shows them all."""

from functools import partial

from pygame import FRect

from game.rules.registry import rule_set
from game.rules.ruleset import Option
from game.scenes.boards.registry import BOXES
from game.scenes.common.dialogs import Sheet
from game.scenes.common.players import Player
from game.scenes.common.services import Services
from game.scenes.menus.setup.party import Party
from game.table import lineup
from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.draw import rects
from game.ui.stage import Stage
from game.ui.text import styles
from game.ui.text.glyphs import glyph_icon
from game.words.message import Message, Text, parts

_ROW = 46
_LABEL_WIDTH = 116

_UNDO = {
    False: (
        Message("Relaxed"),
        Message("Any move can be taken back, even after something new was turned up."),
    ),
    True: (
        Message("Strict"),
        Message("A move that turns up something new waits for End turn, and is then final."),
    ),
}


class Options:
    """They begin as the game was last set up."""

    def __init__(self, services: Services, game: str, preset: lineup.Choices | None = None) -> None:
        self.rules, self.box = rule_set(game), BOXES[game]
        self.last = lineup.usable(services.settings.values.lineups.get(game), self.rules)
        self._usual: lineup.Choices = {
            key: words.first_time
            for key, words in self.box.options.items()
            if words.first_time is not None
        }
        self.choices = self._usual | self.last.options | (preset or {})
        self.strict_undo = self.last.strict_undo
        self.chooser = self.box.chooser(services, self.choices) if self.box.chooser else None
        self.players = 0
        """The nearest count at which the game can be played."""

    def suit(self, seated: int) -> None:
        """Take in how many are at the table."""
        players = min(max(seated, self.rules.players[0]), self.rules.players[-1])
        if players != self.players and self.chooser:
            self.chooser.suit(players)
        self.players = players

    @property
    def offered(self) -> list[Option]:
        """Those that apply at this count."""
        return self.rules.options_for(self.players)

    def value_of(self, option: Option) -> str | int | bool:
        """Return what is chosen."""
        wanted = self.choices.get(option.key)
        return next((value for value in option.values if value == wanted), option.values[0])

    def is_changed(self, option: Option) -> bool:
        """Return whether it differs from what a newcomer gets."""
        return self.value_of(option) != self._usual.get(option.key, option.values[0])

    def explain(self, option: Option) -> Text:
        """Return a line about what is chosen."""
        return self.box.options[option.key].values[self.value_of(option)][1]

    def describe_hand(self, hand: int) -> Message:
        """Return what a helping hand gives in the game as it is set up."""
        if not hand:
            return Message("Plays by the plain rules.")
        chosen = {option.key: self.value_of(option) for option in self.offered}
        return self.rules.describe_hand(hand, self.players, chosen)

    def draw_choice(self, canvas: Canvas, option: Option, field: FRect) -> None:
        """Draw an option's values, side by side."""
        words = self.box.options[option.key].values
        values = [(value, words[value][0]) for value in option.values]
        choose = partial(self.choices.__setitem__, option.key)
        widgets.choice(canvas, ("option", option.key), field, values, self.value_of(option), choose)

    def draw_chooser(self, canvas: Canvas, field: FRect) -> None:
        """Draw the button that leads to the game's own sheet, if it has one."""
        if self.chooser:
            name = canvas.shortened(self.chooser.words()[0], styles.PANEL_TITLE, field.w - 40)
            label = *parts(name), "  ", glyph_icon("right")
            widgets.button(canvas, "chooser", field, label, self.chooser.open, size=15)


class OptionsSheet(Sheet):
    closable = True

    def __init__(self, stage: Stage, options: Options, party: Party) -> None:
        super().__init__(stage)
        self._options, self._party = options, party

    def draw(self, canvas: Canvas) -> None:
        options = self._options
        asks_starter = len(self._party.places) > 1 and not options.rules.deals_turn_order
        rows = asks_starter + bool(options.chooser) + len(options.offered) + 1
        width = min(860, canvas.bounds.w - 68)
        room = self.draw_paper(canvas, options.rules.title, width, _ROW * (rows + 1))
        if asks_starter:
            field, room = _labelled(canvas, room, Message("Who starts"))
            self._draw_starter(canvas, field)
        if chooser := options.chooser:
            field, room = _explained(canvas, room, chooser.label, 256, chooser.words()[1])
            options.draw_chooser(canvas, field)
        for option in options.offered:
            label, width = options.box.options[option.key].label, max(256, 96 * len(option.values))
            field, room = _explained(canvas, room, label, width, options.explain(option))
            options.draw_choice(canvas, option, field)
        field, room = _explained(canvas, room, Message("Undo"), 256, _UNDO[options.strict_undo][1])
        kinds = [(strict, words[0]) for strict, words in _UNDO.items()]
        widgets.choice(canvas, "undo", field, kinds, options.strict_undo, self._set_strict_undo)
        done, _ = rects.cut_right(rects.cut_top(room, 4)[1], 160)
        widgets.button(canvas, "done", done, Message("Done"), self.dismiss, widgets.MAIN)

    def _draw_starter(self, canvas: Canvas, field: FRect) -> None:
        party = self._party
        field.w = min(field.w, 150 * (len(party.places) + 1))
        room = (field.w - 110) / len(party.places) - 36
        names: list[tuple[int | None, Text]] = [
            (None, (glyph_icon("dice"), " ", Message("Draw lots")))
        ]
        for number, seat in enumerate(party.seats):
            name = canvas.shortened(f" {seat.name}", styles.SMALL_BOLD, room)
            names.append((number, (Player.of(seat).icon, *name)))
        chosen = party.places.index(party.starter) if party.starter else None
        widgets.choice(canvas, "starter", field, names, chosen, self._set_starter)

    def _set_starter(self, number: int | None) -> None:
        self._party.starter = None if number is None else self._party.places[number]

    def _set_strict_undo(self, strict: bool) -> None:
        self._options.strict_undo = strict


def _labelled(canvas: Canvas, room: FRect, label: Text) -> tuple[FRect, FRect]:
    """Start a row of the form. Returns the place for its control, and the room left below."""
    row, room = rects.cut_top(room, _ROW)
    left, field = rects.cut_left(rects.inset(row, 0, 4), _LABEL_WIDTH)
    canvas.text(label, left.midleft, styles.LABEL)
    return field, room


def _explained(
    canvas: Canvas, room: FRect, label: Text, width: float, explanation: Text
) -> tuple[FRect, FRect]:
    """A row whose control has this width, with a line beside it about what is chosen."""
    field, room = _labelled(canvas, room, label)
    field, words = rects.cut_left(field, width, gap=14)
    words.y = field.centery - canvas.paragraph_height(explanation, styles.SMALL_MUTED, words.w) / 2
    canvas.paragraph(explanation, words, styles.SMALL_MUTED)
    return field, room
