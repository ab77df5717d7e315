"""The strip that says whose journey it is, and the sheet on which they are chosen."""

from collections.abc import Callable, Sequence

from pygame import FRect

from game.scenes.common.dialogs import BUTTON_HEIGHT, Sheet
from game.scenes.common.faces import draw_huddle
from game.scenes.common.players import Player
from game.scenes.common.services import Services
from game.scenes.common.stars import STAR
from game.scenes.menus.family.editor import ProfileEditor
from game.scenes.menus.family.who import draw_members, members_height
from game.scenes.menus.journey.party import MOST_TRAVELLERS, Destination, Party
from game.scenes.menus.journey.tally import draw_bar, stars_out_of
from game.table.profiles import Profile
from game.ui import widgets
from game.ui.access.controls import Action, Control, Role
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.text import styles
from game.ui.text.glyphs import glyph_icon
from game.ui.widgets.scroll import Scroll
from game.words.message import Message
from game.words.phrases import listed, numeral

_WHO_TRAVELS = Message("Who travels?")

_WIDTH = 560


def ask_who(
    services: Services, on_choose: Callable[[Profile], object], beside: Profile | None = None
) -> None:
    """Ask for a traveller, or for one to go `beside` another. With no choice, one is made."""
    members = [each for each in services.family.members if not beside or each.id != beside.id]
    if members:
        services.stage.push(_TravellerSheet(services, members, on_choose, beside))
    else:
        services.stage.push(ProfileEditor(services, on_made=on_choose))


def draw_strip(
    canvas: Canvas,
    rect: FRect,
    party: Party,
    towns: Sequence[Destination],
    pick: Action,
    pair: Action,
) -> None:
    """Draw the travellers with their stars in some towns. `pair` adds a second, or drops one."""
    if players := party.players:
        button, rect = rects.cut_right(rect, 54, gap=6)
        together = len(players) == MOST_TRAVELLERS
        name = Message("Travel together with someone")
        if together:
            name = Message("Go on without {name}", name=players[-1].name)
        label = glyph_icon("minus" if together else "plus"), glyph_icon("person")
        button.h += 3
        widgets.button(canvas, "companion", button, label, pair, widgets.FLOATING, name, 16, name)
    tip = Message("Choose who travels")
    canvas.add(Control("travellers", rect, Role.BUTTON, tip, pick, tip, tip_below=True))
    pointed_at = canvas.attention.hovered == "travellers"
    canvas.paper(rect, rect.h / 2, theme.HIGHLIGHT if pointed_at else theme.PAPER)
    if not players:
        canvas.text((glyph_icon("person"), " ", _WHO_TRAVELS), rect.center, styles.ITEM, "centre")
        return
    faces = draw_huddle(canvas, players, (rect.x + 5, rect.centery), rect.h - 8, rect.h * 1.4)
    room = FRect(faces + 8, rect.y, rect.right - faces - 22, rect.h)
    arrow = canvas.text(
        (glyph_icon("down"),), (room.right, room.y + room.h * 0.32), styles.FINE_MUTED, "right"
    )
    names, width = listed([each.name for each in players]), room.w - arrow.w - 4
    wordings = [Message("{name}’s journey", name=names)] * (len(players) == 1)
    title = canvas.first_fitting([*wordings, names], styles.PANEL_TITLE, width)
    canvas.text(title, (room.x, arrow.centery), styles.PANEL_TITLE, room=width)
    stars, y = sum(len(destination.earned.stars) for destination in towns), room.y + room.h * 0.73
    count = canvas.text(
        stars_out_of(stars, len(towns)), (room.right, y), styles.SMALL_BOLD, "right"
    )
    draw_bar(canvas, FRect(room.x, y - 4, count.x - room.x - 8, 8), stars, len(towns))


class _TravellerSheet(Sheet):
    closable = True

    def __init__(
        self,
        services: Services,
        members: Sequence[Profile],
        on_choose: Callable[[Profile], object],
        beside: Profile | None,
    ) -> None:
        super().__init__(services.stage)
        self._services, self._members, self._on_choose = services, members, on_choose
        self._stars = [(STAR, " ", numeral(services.journey.count([each]))) for each in members]
        self._title, self._words = _WHO_TRAVELS, Message("Everyone keeps their own stars.")
        if beside:
            self.about, self._title = Player.of(beside.seat), Message("Who comes along?")
            self._words = Message("Each of you has a seat, and either one’s star counts for both.")
        self._scroll = Scroll("who")

    def draw(self, canvas: Canvas) -> None:
        needed = members_height(self._members)
        height = min(needed + BUTTON_HEIGHT + 8, canvas.bounds.h - 110)
        room = self.draw_paper(canvas, self._title, _WIDTH, height)
        foot, room = rects.cut_bottom(room, BUTTON_HEIGHT, gap=8)
        with self._scroll.view(canvas, room, needed) as content:
            draw_members(canvas, content, self._members, self._choose, self._stars)
        new, foot = rects.cut_right(foot, 170, gap=12)
        canvas.paragraph_midway(self._words, foot, styles.NOTE)
        label = glyph_icon("plus"), " ", Message("Someone new")
        widgets.button(canvas, "new", new, label, self._make_one)

    def _choose(self, member: Profile) -> None:
        self.dismiss()
        self._on_choose(member)

    def _make_one(self) -> None:
        self.stage.push(ProfileEditor(self._services, on_made=self._choose))
