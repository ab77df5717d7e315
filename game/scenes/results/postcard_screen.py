"""The screen on which towns are named, and their postcards are seen and saved."""

from functools import partial
from pathlib import Path

import pygame
from pygame import FRect

from game.scenes.common.dialogs import BUTTON_HEIGHT, tell
from game.scenes.common.portraits import Portrait
from game.scenes.common.services import Services
from game.scenes.results import heading, layout, postcard, sky
from game.scenes.results.outcome import Outcome
from game.table.seats import LONGEST_TOWN_NAME, clean_name
from game.table.storage import files
from game.ui import widgets
from game.ui.access.controls import Control, Role
from game.ui.access.voice_cues import Cue
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.draw.painting import Scenery
from game.ui.draw.rects import Point
from game.ui.stage import Scene
from game.ui.text import styles
from game.ui.text.glyphs import glyph_icon
from game.ui.text.line_edit import LineEdit
from game.words.message import Message, Text, plural

_FORM, _PADDING, _GAP, _FACE = (326, 300), 18, 20, 46


class PostcardScreen(Scene):
    def __init__(self, services: Services, outcome: Outcome, seat: int, naming: bool) -> None:
        """With `naming`, it opens ready for typing, and Enter closes it."""
        super().__init__(services.stage)
        self._services, self._outcome, self._seat = services, outcome, seat
        self._naming = self._awaits_typing = naming
        self._editor = self._editor_for(seat)
        self._frames_until_saving = 0
        self._saved: tuple[int, str, Path] | None = None
        """The seat and the name on the postcard that was last saved, and its file."""

    def update(self, dt: float) -> bool:
        if self._awaits_typing and self.stage.input.turn_to_field("name"):
            self._awaits_typing = False
            return True
        if not self._frames_until_saving:
            return False
        self._frames_until_saving -= 1
        if not self._frames_until_saving:
            self._save()
        return True

    def on_leave(self) -> None:
        self._keep_name()

    def on_key(self, key: int, modifiers: int) -> None:
        if key == pygame.K_ESCAPE:
            self.stage.pop()

    def draw(self, canvas: Canvas) -> None:
        frame, (width, height) = layout.arrange_frame(canvas.bounds), postcard.SIZE
        room = frame.stage.union(frame.buttons)
        zoom = min(1, (room.w - _FORM[0] - _GAP) / width, (room.h - 12) / height)
        both = rects.centred(width * zoom + _GAP + _FORM[0], height * zoom, room.center)
        preview, beside = rects.cut_left(both, width * zoom, _GAP)
        sky.draw_dusk(canvas)
        if self.stage.top is not self:
            return  # A dialog and the preview together would not fit in the cache.
        self._draw_preview(canvas, preview, zoom)
        self._draw_form(canvas, rects.centred(*_FORM, beside.center))
        remark = Message("Give your town a name, and save its picture.")
        heading.draw_heading(canvas, frame, self._outcome.game, [Message("Postcard")], remark)
        heading.draw_corner(
            canvas, frame, self._services, "close", Message("Close"), self.stage.pop
        )

    def _draw_form(self, canvas: Canvas, rect: FRect) -> None:
        canvas.paper(rect, 20)
        buttons, form = rects.cut_bottom(rects.inset(rect, _PADDING), BUTTON_HEIGHT)
        canvas.text(Message("Whose town?"), (form.x, form.y + 8), styles.CARD_TITLE)
        with canvas.grouped(Message("Whose town?")):
            self._draw_faces(canvas, (form.x, form.y + 24))
        self._draw_field(canvas, rects.cut_top(form, 24 + _FACE + 18)[1])
        done, save = rects.cut_left(buttons, 96, gap=10)
        widgets.button(canvas, "done", done, Message("Done"), self.stage.pop)
        label: Text = glyph_icon("picture"), " ", Message("Save postcard")
        if self._frames_until_saving:
            label = Message("Saving…")
        name = Message("Save postcard")
        widgets.button(canvas, "save", save, label, self._begin_saving, widgets.MAIN, name=name)

    def _draw_preview(self, canvas: Canvas, rect: FRect, zoom: float) -> None:
        outcome, seat = self._outcome, self._seat
        name = clean_name(self._editor.value, LONGEST_TOWN_NAME) or outcome.unnamed(seat)
        canvas.add(Control("preview", rect, Role.NOTE, Message("A postcard of {town}", town=name)))
        # A soft shadow of this size would crowd the scenery out of the cache.
        canvas.panel(rect.inflate(4, 4).move(0, 4), theme.PAPER_LIP, 4)
        canvas.panel(rect.inflate(4, 4), theme.PAPER, 4)
        for picture, (x, y) in postcard.layers(outcome, seat, name, zoom):
            if isinstance(picture, Scenery) and not picture.is_ready(canvas.scale):
                canvas.unpainted.append(picture)
                break
            canvas.picture(picture, (rect.x + x, rect.y + y))

    def _draw_faces(self, canvas: Canvas, corner: Point) -> None:
        for seat, player in enumerate(self._outcome.players):
            rect = FRect(corner, (_FACE, _FACE)).move(seat * (_FACE + 2.5), 0)
            key, chosen = ("sender", seat), seat == self._seat
            choose = partial(self._turn_to, seat)
            canvas.add(
                Control(
                    key,
                    rect,
                    Role.CHOICE,
                    player.name,
                    choose,
                    player.name,
                    tip_below=True,
                    chosen=chosen,
                )
            )
            if chosen or canvas.attention.hovered == key:
                canvas.panel(rect, theme.INK if chosen else theme.HIGHLIGHT, 12)
            canvas.picture(Portrait(player, _FACE - 7, joyful=chosen), rect.center)

    def _draw_field(self, canvas: Canvas, room: FRect) -> None:
        label, hint = Message("The town’s name"), self._outcome.unnamed(self._seat)
        canvas.text(label, (room.x, room.y + 8), styles.CARD_TITLE)
        field = FRect(room.x, room.y + 24, room.w, 42)
        widgets.text_field(canvas, "name", field, self._editor, label, hint)
        note: Text = plural(
            "Up to {n} letter. It is kept with the game.",
            "Up to {n} letters. It is kept with the game.",
            n=LONGEST_TOWN_NAME,
        )
        style = styles.NOTE
        if cause := self._services.store.trouble:
            note = Message("The game cannot be saved: {cause}. Citybox keeps trying.", cause=cause)
            style = style.coloured(theme.LOSS)
        elif self._saved and self._saved[:2] == (self._seat, self._editor.value):
            _draw_saved(canvas, field.move(0, field.h + 12), self._saved[2])
            return
        canvas.paragraph(note, field.move(0, field.h + 8), style)

    def _editor_for(self, seat: int) -> LineEdit:
        on_enter = self.stage.pop if self._naming else self._keep_name
        return LineEdit(self._outcome.kept.town_names[seat], LONGEST_TOWN_NAME, on_enter)

    def _turn_to(self, seat: int) -> None:
        self._keep_name()
        self._seat, self._editor = seat, self._editor_for(seat)

    def _keep_name(self) -> None:
        self._editor.commit()
        if (match := self._outcome.kept).name_town(self._seat, self._editor.value):
            self._services.store.write(match.save)

    def _begin_saving(self) -> None:
        """Saving takes a moment, so a frame that says so is shown first."""
        self._keep_name()
        self._frames_until_saving, self._saved = 2, None

    def _save(self) -> None:
        folder, outcome = files.pictures_folder(), self._outcome
        content = postcard.as_png(outcome, self._seat)
        try:
            path = files.write_new(folder / postcard.file_name(outcome), content)
        except OSError as error:
            words = Message(
                "Citybox cannot write in {folder}: {cause}. Mend that, and try again.",
                folder=str(folder),
                cause=files.explain(error),
            )
            tell(self.stage, Message("The postcard is not saved"), words)
        else:
            self._saved = self._seat, self._editor.value, path


def _draw_saved(canvas: Canvas, row: FRect, path: Path) -> None:
    words, label = Message("Saved in your Pictures folder!"), Message("Show the folder")
    button, row = rects.cut_right(row, row.w * 0.48, gap=8)
    canvas.paragraph_midway(words, row, styles.NOTE_BOLD.coloured(theme.shaded(theme.GAIN)))
    canvas.lead = words
    canvas.cues.append(Cue(words))
    show = partial(files.show_folder, path.parent)
    widgets.button(canvas, "folder", button, label, show, tip=str(path), size=14)
