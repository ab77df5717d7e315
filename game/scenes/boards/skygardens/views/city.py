"""The city that is on show: its mat, its tiles, and the line or area that is lit."""

from functools import partial

from pygame import FRect

from game.rules.skygardens import grid
from game.rules.skygardens.city import City
from game.rules.skygardens.components import TOKENS
from game.rules.skygardens.events import Phase, Upgraded
from game.rules.skygardens.grid import Space
from game.scenes.boards.skygardens import palette
from game.scenes.boards.skygardens.choices import Activation
from game.scenes.boards.skygardens.draft import Draft
from game.scenes.boards.skygardens.state import SkygardensTable
from game.scenes.boards.skygardens.views import badges, yields
from game.scenes.boards.skygardens.views.faces import TileFace, radius_of
from game.scenes.boards.skygardens.words import previews, terms
from game.scenes.play.actions import Actions
from game.ui.access.controls import Control, Role
from game.ui.canvas import Canvas
from game.ui.draw import theme
from game.ui.text import styles
from game.words.message import Message


def key_of(space: Space) -> tuple[str, Space]:
    """Return the key of a space's control."""
    return "space", space


class CityView:
    def __init__(self, table: SkygardensTable, draft: Draft, actions: Actions) -> None:
        self._table, self._draft, self._actions = table, draft, actions

    def draw(self, canvas: Canvas) -> None:
        """Draw the city on show, with its controls."""
        table = self._table
        city, mat = table.shown.cities[table.viewed], table.layout.mat
        self._draw_owner(canvas)
        edge = theme.mix(theme.SEATS[table.players[table.viewed].colour], palette.MAT, 0.25)
        canvas.panel(mat, edge, mat.w * 0.036, shadow=5)
        canvas.panel(mat.move_to(height=mat.h * 0.988), palette.MAT, mat.w * 0.036)
        lit = self._lit_choice(canvas)
        line = lit.line if lit else table.shown.line if table.viewed == table.acting else None
        if line:
            canvas.panel(table.layout.band(line), palette.BAND, 14, palette.BAND_EDGE, 2)
        sight = self._sight(canvas, city)
        for space in grid.each(sight.area):
            rect = table.layout.spaces[space]
            halo = rect.inflate(rect.w * 0.09, rect.w * 0.09)
            canvas.panel(halo, palette.AREA_EDGE, rect.w * 0.13)
        for space in grid.SPACES:
            if sight.area >> space & 1:
                ground = palette.AREA_TINT
            elif space in self._draft.targets:
                ground = palette.TARGET
            else:
                ground = palette.LIT_SPACE if line and line.spaces >> space & 1 else palette.SPACE
            self._draw_space(canvas, city, space, ground)
        self._draw_latest(canvas)
        for choice in table.choices.lines if lit else ():
            if choice is not lit:
                badges.draw_dashed_outline(canvas, table.layout.band(choice.line))
        for space, move in self._draft.targets.items():
            yields.draw_target(canvas, table, self._actions, space, move)
        for space in grid.each(sight.counted):
            badges.draw_counted(canvas, table.layout.spaces[space])
        if lit:
            yields.draw_yields(canvas, table, lit)
        elif table.is_asked(Phase.ACTION) and not self._draft.tile:
            yields.draw_upgrades(canvas, table, self._draft)

    def _draw_owner(self, canvas: Canvas) -> None:
        """A tab at the mat's corner says whose city it is."""
        table = self._table
        player, city, mat = table.players[table.viewed], table.layout.city, table.layout.mat
        tab = FRect(city.x + 2, city.y + 2, mat.x - city.x - 12, mat.y - city.y - 10)
        canvas.add(
            Control(
                "owner",
                tab,
                Role.NOTE,
                player.name,
                tip=Message("This is {player}’s city.", player=player.name),
            )
        )
        canvas.panel(tab, theme.mix(theme.SEATS[player.colour], theme.PAPER, 0.45), radius=9)
        style, room = styles.NAME_TAG, tab.w - 4
        words = canvas.first_fitting([player.tag, player.name], style, room)
        if canvas.measure(words, style) > room:
            style = style.sized(12)
        canvas.text(canvas.shortened(words, style, room), tab.center, style, "centre")

    def _lit_choice(self, canvas: Canvas) -> Activation | None:
        """The line that the player is pointing at or, failing that, the better one."""
        if not self._table.is_asked(Phase.LINE, Phase.USE):
            return None
        lines = self._table.choices.lines
        return next((each for each in lines if each.line == canvas.attention.hovered), lines[0])

    def _draw_space(self, canvas: Canvas, city: City, space: Space, ground: str) -> None:
        table = self._table
        rect, tile = table.layout.spaces[space], city.tile_on(space)
        tokens = {str(t): n for t in TOKENS if (n := city.tokens.get((space, t)))}
        control = Control(key_of(space), rect, Role.PLACE, terms.name_space(space, tile))
        if tile or tokens:
            control.tip = partial(previews.space_tooltip, table, space)
            control.tip_clear_of = table.layout.city
        self._make_clickable(control, space)
        canvas.add(control)
        canvas.panel(rect, ground, radius_of(rect.w))
        turning = any(
            isinstance(event, Upgraded) and (event.seat, event.space) == (table.viewed, space)
            for event, _ in table.playback.in_flight
        )
        if tile and not turning:
            canvas.picture(TileFace(tile, rect.w, bool(city.skygardens >> space & 1)), rect.center)
            badges.draw_tokens(canvas, rect, tokens)
        elif not tile and space not in self._draft.targets:
            badges.draw_pile(canvas, rect, tokens)

    def _make_clickable(self, control: Control, space: Space) -> None:
        """The keyboard stops only where a click does something. Elsewhere, a click says why not."""
        table = self._table
        if self._draft.tile or not table.is_asked(Phase.ACTION, Phase.LINE, Phase.USE):
            return
        touch = partial(self._draft.touch, space)
        if space in table.choices.upgrades or table.position.unused >> space & 1:
            control.on_click, control.preferred = touch, space == self._draft.chosen
        else:
            control.on_tap = touch
        if self._draft.chosen is not None:
            control.tip = None  # The card about the upgrade is in its place.

    def _draw_latest(self, canvas: Canvas) -> None:
        """What a player last changed stays ringed, except while they are choosing again."""
        table = self._table
        latest = table.latest_action(table.viewed)
        if latest and latest not in table.playback.unlanded and not table.is_asked(Phase.ACTION):
            rect = table.layout.spaces[latest.space]
            canvas.panel(rect.inflate(4, 4), None, radius_of(rect.w) + 2, theme.INK, 2.5)

    def _sight(self, canvas: Canvas, city: City) -> badges.Sight:
        """Of the tile that is about to be placed or upgraded, or else of the one pointed at."""
        table, hovered = self._table, canvas.attention.hovered
        if table.viewed == table.person and (action := self._draft.considered(hovered)):
            return badges.sight_of(table.choices.outcome(action).city, action.space)
        home = next((space for space in grid.SPACES if key_of(space) == hovered), None)
        if home is None or self._draft.tile or table.playback.played:
            return badges.Sight()
        # The pointer stays where a tile was dropped, and there the lines matter more.
        choosing = table.is_asked(Phase.LINE) and home == table.position.space
        if choosing and not table.shows_tooltip:
            return badges.Sight()
        return badges.sight_of(city, home)
