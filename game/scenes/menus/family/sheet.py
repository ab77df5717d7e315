"""Our family: every profile, and the names from earlier games that could have one."""

from collections.abc import Hashable, Sequence
from functools import partial

from pygame import FRect

from game.scenes.common.dialogs import BUTTON_HEIGHT, Answer, Dialog, Sheet
from game.scenes.common.players import Player
from game.scenes.common.portraits import Portrait
from game.scenes.common.services import Services
from game.scenes.menus.family.editor import ProfileEditor
from game.scenes.menus.family.fields import trouble_of
from game.scenes.menus.family.history import History
from game.scenes.menus.family.who import WhoSheet
from game.table.profiles import Profile
from game.table.seats import Seat
from game.ui import widgets
from game.ui.access.controls import Action
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.text import styles
from game.ui.text.glyphs import glyph_icon
from game.ui.widgets.scroll import Scroll
from game.words.message import Message, Text, plural
from game.words.phrases import sentences

_WIDTH, _ROW, _HEADING = 720, 62, 34
_BUTTONS = 330

_Button = tuple[Hashable, Message, Action]


class FamilySheet(Sheet):
    closable = True

    def __init__(self, services: Services, history: History | None = None) -> None:
        super().__init__(services.stage)
        self._services, self._family = services, services.family
        self._family.refresh()
        self._history = history or History(services)
        self._scroll = Scroll("family")
        self._trouble = self._family.cabinet.trouble

    def update(self, dt: float) -> bool:
        before, self._trouble = self._trouble, self._family.cabinet.trouble
        return before != self._trouble

    def draw(self, canvas: Canvas) -> None:
        members, offered = self._family.members, self._history.offered()
        needed = _ROW * (max(1, len(members)) + len(offered)) + _HEADING * bool(offered)
        height = min(needed + BUTTON_HEIGHT + 8, canvas.bounds.h - 104, 560)
        room = self.draw_paper(canvas, Message("Our family"), _WIDTH, height)
        foot, room = rects.cut_bottom(room, BUTTON_HEIGHT, gap=8)
        with self._scroll.view(canvas, room, needed) as rest:
            for index, member in enumerate(members):
                row, rest = rects.cut_top(rest, _ROW)
                self._draw_row(canvas, row, member.seat, self._for_member(index, member))
            if not members:
                row, rest = rects.cut_top(rest, _ROW)
                words = Message(
                    "With a profile, Citybox remembers your face, wins and helping hands."
                )
                canvas.text(words, row.center, styles.TEXT_MUTED, "centre")
            if offered:
                row, rest = rects.cut_top(rest, _HEADING)
                canvas.text(Message("Names from earlier games"), row.midleft, styles.CARD_TITLE)
            for index, (seat, _) in enumerate(offered):
                row, rest = rects.cut_top(rest, _ROW)
                self._draw_row(canvas, row, seat, self._for_name(index, seat))
        new, foot = rects.cut_right(foot, 180, gap=12)
        if trouble := trouble_of(self._family):
            canvas.lead = trouble
            canvas.paragraph(trouble, foot, styles.PROBLEM)
        label = glyph_icon("plus"), " ", Message("Someone new")
        widgets.button(canvas, "new", new, label, partial(self._edit, None), widgets.MAIN)

    def _for_member(self, index: int, member: Profile) -> list[_Button]:
        merge = ("merge", index), Message("Merge"), partial(self._pick_heir, member)
        edit = ("edit", index), Message("Change"), partial(self._edit, member)
        remove = ("remove", index), Message("Remove"), partial(self._ask_to_remove, member)
        return [edit, merge, remove] if len(self._family.members) > 1 else [edit, remove]

    def _for_name(self, index: int, seat: Seat) -> list[_Button]:
        give = ("give", index), Message("Give to someone"), partial(self._pick_owner, seat)
        make = ("make", index), Message("Make a profile"), partial(self._edit, seat)
        return [make, give] if self._family.members else [make]

    def _draw_row(self, canvas: Canvas, row: FRect, seat: Seat, buttons: Sequence[_Button]) -> None:
        row = row.move_to(height=_ROW - 6)
        canvas.panel(row, theme.PAPER_WELL, 12)
        face, rest = rects.cut_left(rects.inset(row, 8, 4), 48, gap=12)
        cells, words = rects.cut_right(rects.inset(rest, 0, 4), _BUTTONS, gap=10)
        canvas.picture(Portrait(Player.of(seat), face.w), face.center)
        canvas.text(seat.name, (words.x, words.y + 10), styles.CARD_TITLE, room=words.w)
        canvas.text(self._history.games_of(seat), (words.x, words.bottom - 8), styles.SMALL_MUTED)
        places = rects.columns(cells, max(2, len(buttons)), 6)[-len(buttons) :]
        for (key, label, action), cell in zip(buttons, places, strict=True):
            name = Message("{action}: {name}", action=label, name=seat.name)
            widgets.button(canvas, key, cell, label, action, size=15, name=name)

    def _edit(self, source: Profile | Seat | None) -> None:
        self.stage.push(ProfileEditor(self._services, source))

    def _pick_heir(self, member: Profile) -> None:
        words = Message("Which other profile is the same person as {name}?", name=member.name)
        others = [each for each in self._family.members if each.id != member.id]
        self.stage.push(WhoSheet(self.stage, words, others, partial(self._ask_to_merge, member)))

    def _pick_owner(self, seat: Seat) -> None:
        words = Message("Who played under the name {name}?", name=seat.name)
        ask = partial(self._ask_to_give, seat)
        self.stage.push(WhoSheet(self.stage, words, self._family.members, ask))

    def _ask_to_merge(self, member: Profile, heir: Profile) -> None:
        words = Message(
            "Only {heir} will remain, with all the games of {name} too. No game is lost, but the "
            "two cannot be parted again.",
            name=member.name,
            heir=heir.name,
        )
        merge = Answer(Message("Merge"), partial(self._family.merge, member.id, heir.id))
        doubt = self._doubt(member.seat, heir)
        self._ask(Message("Merge two profiles?"), sentences(doubt, words), merge, heir)

    def _ask_to_give(self, seat: Seat, owner: Profile) -> None:
        words = Message(
            "Every game under the name {name} will count for {owner}. No game is lost.",
            name=seat.name,
            owner=owner.name,
        )
        give = Answer(Message("Give the games"), partial(self._family.claim, owner.id, seat.name))
        doubt = self._doubt(seat, owner)
        self._ask(Message("Give these games?"), sentences(doubt, words), give, owner)

    def _doubt(self, seat: Seat, other: Profile) -> Message | None:
        """Two who have sat at one table are hardly one person, and the choice is for good."""
        if not (games := self._history.meetings(seat, other.seat)):
            return None
        return plural(
            "{name} and {other} played each other in {n} game, so they may be two people.",
            "{name} and {other} played each other in {n} games, so they may be two people.",
            n=games,
            name=seat.name,
            other=other.name,
        )

    def _ask_to_remove(self, member: Profile) -> None:
        words = Message(
            "{name} will leave the family. No game is lost: their games stay in My games and in "
            "Records, as those of a guest.",
            name=member.name,
        )
        remove = Answer(Message("Remove"), partial(self._family.remove, member.id))
        self._ask(Message("Remove this profile?"), words, remove, member)

    def _ask(self, title: Text, words: Text, answer: Answer, about: Profile) -> None:
        answers = [Answer(Message("Cancel")), answer]
        self.stage.push(Dialog(self.stage, title, words, answers, Player.of(about.seat)))
