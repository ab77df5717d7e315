"""The sheet that shows all of a game's options."""

from pygame import FRect

from game.scenes.common.dialogs import Sheet
from game.scenes.common.players import Player
from game.scenes.common.twist_note import describe_twist
from game.scenes.menus.setup.house_rules import HouseRules
from game.scenes.menus.setup.options import Options
from game.scenes.menus.setup.party import Party
from game.ui import widgets
from game.ui.access.controls import Action
from game.ui.canvas import Canvas
from game.ui.draw import rects
from game.ui.stage import Stage
from game.ui.text import styles
from game.ui.text.glyphs import glyph_icon
from game.words.message import Message, Text, in_context, plural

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


class OptionsSheet(Sheet):
    closable = True

    def __init__(self, stage: Stage, options: Options, party: Party, enter_code: Action) -> None:
        super().__init__(stage)
        self._options, self._party = options, party
        self._enter_code = enter_code

    def draw(self, canvas: Canvas) -> None:
        options = self._options
        asks_starter = len(self._party.places) > 1 and not options.rules.deals_turn_order
        rows = asks_starter + bool(options.chooser) + len(options.offered) + 1
        rows += bool(options.box.stops)
        width = min(860, canvas.bounds.w - 68)
        room = self.draw_paper(canvas, options.rules.title, width, _ROW * (rows + 1))
        if asks_starter:
            field, room = _labelled(canvas, room, Message("Who starts"))
            self._draw_starter(canvas, field)
        if chooser := options.chooser:
            field, room = _explained(canvas, room, chooser.label, 256, chooser.words()[1])
            options.draw_chooser(canvas, field)
        for option in options.offered:
            label, width = (
                options.box.options[option.key].label,
                max(256, 96 * len(options.words_for(option))),
            )
            field, room = _explained(canvas, room, label, width, options.explain(option))
            options.draw_choice(canvas, option, field)
        if options.box.stops:
            room = self._draw_house_rule(canvas, room)
        field, room = _explained(canvas, room, Message("Undo"), 256, _UNDO[options.strict_undo][1])
        kinds = [(strict, words[0]) for strict, words in _UNDO.items()]
        widgets.choice(
            canvas,
            "undo",
            field,
            kinds,
            options.strict_undo,
            self._set_strict_undo,
            Message("Undo"),
        )
        done, rest = rects.cut_right(rects.cut_top(room, 4)[1], 160)
        code, _ = rects.cut_left(rest, 200)
        widgets.button(canvas, "code", code, Message("Enter a deal code"), self._to_code, size=15)
        widgets.button(canvas, "done", done, Message("Done"), self.dismiss, widgets.MAIN)

    def _draw_house_rule(self, canvas: Canvas, room: FRect) -> FRect:
        options, stop = self._options, self._options.house_rule
        words: Text = Message("Each town of the journey has a twist. A star there wins it for you.")
        if stop:
            words = describe_twist(stop)
            # The sheet of house rules has room for the longest.
            if len(canvas.wrap(words, styles.SMALL_MUTED, room.w - _LABEL_WIDTH - 270)) > 2:
                words = Message("Won in {town}", town=stop.town.name)
        elif options.won and options.code:
            words = Message("A house rule would take the place of the deal code.")
        elif options.won:
            words = plural(
                "You have won {n} on the journey.",
                "You have won {n} on the journey.",
                n=len(options.won),
            )
        field, room = _explained(canvas, room, Message("House rule"), 256, words)
        name = stop.twist.name if stop else in_context("house rule", "None")
        label, spoken = (name, "  ", glyph_icon("right")), Message("House rule: {name}", name=name)
        widgets.button(canvas, "house rule", field, label, self._to_rules, size=15, name=spoken)
        return room

    def _to_rules(self) -> None:
        self.stage.push(HouseRules(self.stage, self._options))

    def _to_code(self) -> None:
        self.dismiss()  # The code may be for another game.
        self._enter_code()

    def _draw_starter(self, canvas: Canvas, field: FRect) -> None:
        party = self._party
        field.w = min(field.w, 150 * (len(party.places) + 1))
        room = (field.w - 110) / len(party.places) - 36
        names: list[tuple[int | None, Text]] = [
            (None, (glyph_icon("dice"), " ", Message("Draw lots")))
        ]
        for number, seat in enumerate(party.seats):
            name = canvas.shortened(f" {seat.shown_name}", styles.SMALL_BOLD, room)
            names.append((number, (Player.of(seat).icon, *name)))
        chosen = party.places.index(party.starter) if party.starter else None
        widgets.choice(
            canvas, "starter", field, names, chosen, self._set_starter, Message("Who starts")
        )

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
    canvas.paragraph_midway(explanation, words, styles.SMALL_MUTED)
    return field, room
