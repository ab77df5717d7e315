"""The sheet on which a deal code is typed or pasted."""

from collections.abc import Callable

from game.rules import registry
from game.rules.codes import LONGEST_TYPED, Recipe
from game.rules.ruleset import SetupError
from game.scenes.common.dialogs import BUTTON_HEIGHT, Sheet
from game.scenes.common.services import Services
from game.scenes.menus.setup.options import Options
from game.table import deals
from game.ui import widgets
from game.ui.access.voice_cues import Cue, Manner
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.memo import Latest
from game.ui.text import styles
from game.ui.text.line_edit import LineEdit
from game.words.message import Message, Text
from game.words.phrases import separated

_WIDTH, _VERDICT = 520, 66
_WHERE = Message(
    "A game shows its code in the menu, on the results and on its postcard. Type or paste one "
    "here, and you get the very same deal."
)


class CodeSheet(Sheet):
    closable = True

    def __init__(self, services: Services, code: str, on_use: Callable[[Recipe], object]) -> None:
        super().__init__(services.stage)
        self._services, self._on_use = services, on_use
        # One character more than is allowed, so that too long a text is refused as that.
        self._typed = LineEdit(code, LONGEST_TYPED + 1, self._use)
        self._refused: tuple[str, Text] | None = None
        """What was last tried, and why it would not do."""
        self._meanings = Latest[tuple[Text, Text] | None]()

    def update(self, dt: float) -> bool:
        return self.stage.input.start_typing_in("code")

    def draw(self, canvas: Canvas) -> None:
        above = canvas.paragraph_height(_WHERE, styles.TEXT, _WIDTH)
        height = above + 48 + _VERDICT + BUTTON_HEIGHT + 32
        room = self.draw_paper(canvas, Message("Deal code"), _WIDTH, height)
        canvas.paragraph(_WHERE, room, styles.TEXT)
        row, room = rects.cut_top(rects.cut_top(room, above, gap=12)[1], 48, gap=10)
        paste, field = rects.cut_right(row, 110, gap=10)
        name, hint, style = Message("Deal code"), "····-····-····-····", styles.CODE.sized(26)
        widgets.text_field(canvas, "code", field, self._typed, name, hint, style=style)
        widgets.button(canvas, "paste", paste, Message("Paste"), self._paste)
        verdict, typed = room.move_to(height=_VERDICT), self._typed.value
        words = rects.inset(verdict, 12, 6)
        if meaning := self._meanings.get(typed, self._meaning):
            canvas.panel(verdict, theme.mix(theme.PAPER, theme.GAIN, 0.12), 12)
            words.y += (
                words.h - 21 - canvas.paragraph_height(meaning[1], styles.NOTE, words.w)
            ) / 2
            canvas.lead = meaning[0]
            words.y = canvas.paragraph(meaning[0], words, styles.LABEL)
            canvas.paragraph(meaning[1], words, styles.NOTE.coloured(theme.INK))
        elif self._refused and self._refused[0] == typed:
            canvas.panel(verdict, theme.LOSS_WASH, 12, theme.LOSS)
            canvas.lead = reason = self._refused[1]
            canvas.paragraph_midway(reason, words, styles.PROBLEM)
            canvas.cues.append(Cue(reason, Manner.URGENT))
        else:
            canvas.panel(verdict, theme.PAPER_WELL, 12)
            note = Message("Capitals, spaces and hyphens do not matter.")
            canvas.text(note, words.midleft, styles.SMALL_MUTED)
        cancel, use = rects.columns(rects.cut_bottom(room, BUTTON_HEIGHT)[0], 2, gap=12)
        widgets.button(canvas, "cancel", cancel, Message("Cancel"), self.dismiss)
        widgets.button(canvas, "use", use, Message("Use this code"), self._use, widgets.MAIN)

    def _meaning(self) -> tuple[Text, Text] | None:
        """What a sound code is for, and the options that it sets."""
        try:
            recipe = registry.read_code(self._typed.value)
        except SetupError:
            return None
        options = Options(self._services, recipe.game)
        options.follow(recipe)
        return deals.purpose(recipe), separated(options.summary())

    def _paste(self) -> None:
        self._typed.select_all()
        self._typed.paste()
        self._read()

    def _read(self) -> Recipe | None:
        try:
            return registry.read_code(self._typed.value)
        except SetupError as error:
            self._refused = self._typed.value, error.reason
            self.stage.input.turn_to_field("code")
            self._typed.deselect()
            return None

    def _use(self) -> None:
        if recipe := self._read():
            self.dismiss()
            self._on_use(recipe)
