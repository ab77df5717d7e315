"""The sheet on which a person gives their name, puts their face together and chooses their help."""

from collections.abc import Callable
from functools import partial
from math import ceil

from msgspec.structs import replace
from pygame import FRect

from game.rules.registry import rule_set
from game.rules.ruleset import HANDS
from game.scenes.boards.registry import BOXES
from game.scenes.common.dialogs import BUTTON_HEIGHT, Answer, Dialog, Sheet
from game.scenes.common.likeness.parts import FEATURES, part_of, surprise
from game.scenes.common.players import Player
from game.scenes.common.portraits import Portrait, Seated
from game.scenes.common.services import Services
from game.scenes.menus.family.draft import Draft
from game.scenes.menus.family.fields import MARKED_MOVES, draw_colours
from game.table.looks import Look
from game.table.profiles import Profile
from game.table.seats import Seat
from game.table.storage.family import BadName
from game.ui import widgets
from game.ui.access.controls import Control, Role
from game.ui.access.voice_cues import Cue, Manner
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.text import styles
from game.ui.text.glyphs import glyph_icon
from game.words.message import Message, Text
from game.words.phrases import numeral

_HELP = "help"
_LARGEST = 900, 440
_ROW = 36


class ProfileEditor(Sheet):
    def __init__(
        self,
        services: Services,
        source: Profile | Seat | None = None,
        on_made: Callable[[Profile], object] | None = None,
    ) -> None:
        super().__init__(services.stage)
        self._rng, self._on_made = services.rng, on_made
        self._draft = Draft(services, source, self._save)
        self._tab = next(iter(FEATURES))
        self._problem: tuple[str, Text] | None = None
        """A name that was refused, and why."""
        self._wants_name = source is None
        self._title = Message("Change a profile") if source else Message("Someone new")
        if isinstance(source, Seat):
            self._title = Message("A profile for {name}", name=source.name)

    def update(self, dt: float) -> bool:
        turned = self._wants_name and self.stage.input.turn_to_field("name")
        self._wants_name &= self.stage.input.attention.focused != "name"
        return turned

    def allows_press(self, control: Control | None) -> bool:
        # A child may click a face first, and then type.
        self._wants_name |= not (self._draft.name or self.stage.input.using_keyboard)
        return super().allows_press(control)

    def draw(self, canvas: Canvas) -> None:
        draft = self._draft
        size = min(_LARGEST[0], canvas.bounds.w - 64), min(_LARGEST[1], canvas.bounds.h - 102)
        side, room = rects.cut_left(self.draw_paper(canvas, self._title, *size), 204, gap=18)
        self._draw_side(canvas, side)
        tabs, room = rects.cut_top(room, _ROW, gap=8)
        foot, room = rects.cut_bottom(room, BUTTON_HEIGHT, gap=8)
        labels: list[tuple[str, Text]] = [(key, each.label) for key, each in FEATURES.items()]
        labels.append((_HELP, Message("Help")))
        widgets.choice(
            canvas, "tab", tabs, labels, self._tab, partial(setattr, self, "_tab"), role=Role.TAB
        )
        (self._draw_help if self._tab == _HELP else self._draw_parts)(canvas, room)
        save, foot = rects.cut_right(foot, 140, gap=10)
        cancel, foot = rects.cut_right(foot, 110, gap=10)
        if self._problem and self._problem[0] == draft.name:
            canvas.lead = words = self._problem[1]
            canvas.paragraph_midway(words, foot, styles.PROBLEM)
            canvas.cues.append(Cue(words, Manner.URGENT))
        widgets.button(canvas, "cancel", cancel, Message("Cancel"), self.dismiss)
        widgets.button(canvas, "save", save, Message("Save"), self._save, widgets.MAIN)

    def _player(self, look: Look) -> Player:
        return Player("", self._draft.colour, look=look)

    def _draw_side(self, canvas: Canvas, side: FRect) -> None:
        draft = self._draft
        dice, side = rects.cut_bottom(side, BUTTON_HEIGHT, gap=8)
        colours, side = rects.cut_bottom(side, _ROW)
        caption, side = rects.cut_bottom(side, 20, gap=4)
        name, stage = rects.cut_bottom(side, 40, gap=8)
        canvas.panel(stage, theme.lit(theme.SEATS[draft.colour], 0.72), 14)
        table, _ = rects.cut_bottom(stage, 26)
        canvas.panel(table, theme.WOOD, 13)
        canvas.panel(table.move_to(height=13), theme.WOOD, 0)
        figure = Seated(self._player(draft.look), min(1.8, (stage.h - 30) / 122))
        canvas.picture(figure, figure.centre(table.midtop))
        widgets.text_field(
            canvas, "name", name, draft.editor, Message("Name"), Message("Type a name")
        )
        canvas.text(Message("Favourite colour"), caption.center, styles.NOTE_HEADING, "centre")
        draw_colours(canvas, ("colour",), colours, draft.colour, partial(setattr, draft, "colour"))
        label = glyph_icon("dice"), " ", Message("Surprise me")
        widgets.button(canvas, "surprise", dice, label, self._surprise)

    def _draw_parts(self, canvas: Canvas, room: FRect) -> None:
        feature, look = self._tab, self._draft.look
        parts = FEATURES[feature].parts
        # Hair is chosen without whatever hides it.
        model = replace(look, covering="none") if feature.startswith("hair") else look
        lines = 3 if len(parts) > 8 and room.h > 300 else 2
        across = ceil(len(parts) / lines)
        cells = (
            cell for row in rects.rows(room, lines, 5) for cell in rects.columns(row, across, 5)
        )
        for (part, name), cell in zip(parts.items(), cells, strict=False):
            key, chosen = ("part", part), part == part_of(look, feature)
            choose, group = partial(self._choose, feature, part), FEATURES[feature].label
            canvas.add(Control(key, cell, Role.CHOICE, name, choose, chosen=chosen, group=group))
            edge = (
                theme.INK if chosen else theme.ACCENT if canvas.attention.hovered == key else None
            )
            canvas.panel(cell, theme.HIGHLIGHT if chosen else theme.PAPER_WELL, 12, edge, 2.5)
            style = styles.SMALL_BOLD if cell.w > 125 else styles.FINE_BOLD
            words, face = rects.cut_bottom(rects.inset(cell, 3, 4), 30 if cell.w < 125 else 24)
            player = self._player(replace(model, **{feature: part}))
            if feature == "age":  # It shows in height and clothes more than in the face.
                figure = Seated(player, round(face.h / 136, 2))
                canvas.picture(figure, figure.centre((face.centerx, face.y + face.h * 0.92)))
            else:
                size = round(min(face.size)) - 3
                canvas.picture(Portrait(player, size, emblem=False), face.center)
            canvas.paragraph_midway(name, words, style, "centre")

    def _draw_help(self, canvas: Canvas, room: FRect) -> None:
        draft = self._draft
        switches, room = rects.cut_top(room, _ROW, gap=2)
        heading, room = rects.cut_top(room, 26)
        tips, marks, aloud = (rects.inset(cell, 4, 0) for cell in rects.columns(switches, 3, 24))
        tip = Message("One line appears the first time that something unusual happens.")
        turn = partial(setattr, draft, "tips")
        widgets.switch(canvas, "tips", tips, Message("Show tips"), draft.tips, turn, tip)
        turn, (label, tip) = partial(setattr, draft, "marked_moves"), MARKED_MOVES
        widgets.switch(canvas, "marks", marks, label, draft.marked_moves, turn, tip)
        tip = Message("A voice reads the screen on their turns, and in menus and lessons.")
        turn = partial(setattr, draft, "read_aloud")
        widgets.switch(canvas, "aloud", aloud, Message("Read aloud"), draft.read_aloud, turn, tip)
        canvas.text(Message("Helping hand"), (heading.x + 4, heading.centery), styles.NOTE_HEADING)
        room.h = min(room.h, 50 * len(BOXES))
        for game, row in zip(BOXES, rects.rows(room, len(BOXES), 4), strict=True):
            self._draw_hand(canvas, game, rects.centred(row.w - 8, min(row.h, 38), row.center))

    def _draw_hand(self, canvas: Canvas, game: str, row: FRect) -> None:
        rules, hands = rule_set(game), self._draft.hands
        title, row = rects.cut_left(row, 104)
        field, words = rects.cut_left(row, 40 * len(HANDS), gap=12)
        canvas.text(rules.title, title.midleft, styles.PANEL_TITLE)
        hand, steps = hands.get(game, 0), [(step, numeral(step)) for step in HANDS]
        choose = partial(hands.__setitem__, game)
        group = Message("{label}: {value}", label=Message("Helping hand"), value=rules.title)
        widgets.choice(canvas, ("hand", game), field, steps, hand, choose, group)
        line = Message("Plays by the plain rules.")
        if hand:
            line = rules.describe_hand(hand, 2, rules.resolve(2, {}))
        canvas.paragraph_midway(line, words, styles.NOTE)

    def _choose(self, feature: str, part: str) -> None:
        self._draft.look = replace(self._draft.look, **{feature: part})

    def _surprise(self) -> None:
        self._draft.look = surprise(self._rng)

    def _save(self) -> None:
        draft = self._draft
        draft.editor.commit()
        if draft.profile and draft.renames:
            words = Message(
                "{old} will be called {new} from now on. No game is lost: every game, win and "
                "badge stays theirs.",
                old=draft.profile.name,
                new=draft.name,
            )
            answers = [Answer(Message("Cancel")), Answer(Message("Rename"), self._keep)]
            about = self._player(draft.look)
            self.stage.push(Dialog(self.stage, Message("Rename?"), words, answers, about))
        else:
            self._keep()

    def _keep(self) -> None:
        try:
            profile = self._draft.keep()
        except BadName as error:
            self._problem, self._wants_name = (self._draft.name, error.reason), True
            return
        self.dismiss()
        if self._on_made:
            self._on_made(profile)
