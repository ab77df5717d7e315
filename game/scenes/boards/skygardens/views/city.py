"""The city that is on show: what is marked and written on it, and what a click on it does."""

from collections.abc import Hashable
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.rules.skygardens import grid
from game.rules.skygardens.events import Phase
from game.rules.skygardens.grid import Line, Space
from game.rules.skygardens.moves import Build
from game.scenes.boards.skygardens import animation, palette
from game.scenes.boards.skygardens.draft import Draft
from game.scenes.boards.skygardens.shown import tokens_on
from game.scenes.boards.skygardens.state import SkygardensTable
from game.scenes.boards.skygardens.views import plot_signs, skyline, tags, yields
from game.scenes.boards.skygardens.views.skyline import Plot
from game.scenes.boards.skygardens.views.tags import Tag
from game.scenes.boards.skygardens.views.walkways import Way
from game.scenes.boards.skygardens.words import previews, spoken, terms
from game.scenes.play.actions import Actions
from game.scenes.play.parts import owner
from game.ui.access.controls import Control, Role
from game.ui.canvas import Canvas
from game.ui.draw import theme
from game.ui.memo import Latest, Memo
from game.words.message import Message, Text

_SEEN_THROUGH = 0.35


def key_of(space: Space) -> tuple[str, Space]:
    """Return the key of a space's control."""
    return "space", space


def _key_of_building(space: Space) -> tuple[str, Space]:
    return "building", space


_SPACE_OF: dict[Hashable, Space] = {
    key(space): space for space in grid.SPACES for key in (key_of, _key_of_building)
}


class CityView:
    def __init__(self, table: SkygardensTable, draft: Draft, actions: Actions) -> None:
        self._table, self._draft, self._actions = table, draft, actions
        self._memo, self._standing = Memo(), Latest[list[Tag | None]]()

    def draw(self, canvas: Canvas) -> None:
        """Draw the city on show, with its controls."""
        table, draft, hovered = self._table, self._draft, canvas.attention.hovered
        if not (isinstance(hovered, Build | Line) or hovered in _SPACE_OF):
            hovered = None
        works = animation.works_in_progress(table)
        key = (
            table.view_key,
            draft.tile,
            draft.chosen,
            draft.question,
            hovered,
            *(choice.line for choice in draft.lines_on_offer(hovered)),
            table.shows_tooltip,
            works,
        )
        self._memo.draw(canvas, "city", key, partial(self._draw_city, canvas, hovered))
        self._draw_owner(canvas)

    def plots(self, hovered: Hashable) -> list[Plot]:
        """Return the plots as they are marked while a control is pointed at."""
        table, draft = self._table, self._draft
        city, plan = table.shown.cities[table.viewed], table.layout.plan
        plots = skyline.plots_of(city)
        lit = (line for line, way in self.ways(hovered).items() if way is Way.LIT)
        for space in () if draft.tile else grid.each(sum(line.spaces for line in lit)):
            plots[space].ring = theme.ACCENT
        for space in draft.targets:
            plots[space].ring = palette.OFFERED
        for space in grid.each(self._sight(hovered).area):
            plots[space].ring = palette.AREA
        # What a player last changed stays marked, except while they are choosing again.
        latest = table.latest_action(table.viewed)
        if latest and latest not in table.playback.unlanded and not table.is_asked(Phase.ACTION):
            plots[latest.space].outline = theme.WHITE
        if draft.chosen is not None:
            plots[draft.chosen].outline = plots[draft.chosen].ring = theme.ACCENT
        if table.is_asked(Phase.LINE, Phase.USE) and draft.question is not None:
            plots[draft.question].outline, plots[draft.question].ring = theme.ACCENT, palette.AREA
        pointed = hovered.space if isinstance(hovered, Build) else _SPACE_OF.get(hovered)
        if pointed is not None:
            plots[pointed].ring = theme.ACCENT if draft.tile else plots[pointed].ring or theme.WHITE
            for space in grid.each(city.skyscrapers | city.skygardens):
                if space > pointed and plan.tower(space).inflate(8, 0).colliderect(
                    plan.plot(pointed)
                ):
                    plots[space].opacity = _SEEN_THROUGH
        for space, tile, risen, overgrown in animation.works_in_progress(table):
            plots[space] = Plot(tile, False, plots[space].ring, risen=risen, overgrown=overgrown)
        return plots

    def ways(self, hovered: Hashable) -> dict[Line, Way]:
        """Return the state of every walkway while a control is pointed at."""
        table = self._table
        ways = dict.fromkeys(grid.LINES, Way.OPEN) | dict.fromkeys(table.shown.blocked, Way.CLOSED)
        offered = [choice.line for choice in self._draft.lines_on_offer(hovered)]
        if not offered and table.shown.line and table.viewed == table.acting:
            offered = [table.shown.line]
        return ways | dict(zip(offered, (Way.LIT, Way.OFFERED), strict=False))

    def tags(self, hovered: Hashable) -> dict[Space, tuple[Tag, FRect]]:
        """Return every tag, with its place, while a control is pointed at."""
        table, draft, plan = self._table, self._draft, self._table.layout.plan
        fitting = partial(tags.first_fitting, plan=plan, scale=table.scale)
        shown = self._standing.get(
            (table.view_key, plan, table.scale),
            lambda: list(tags.standing(table.shown, table.viewed, plan, table.scale)),
        ).copy()
        if table.is_asked(Phase.LINE, Phase.USE):
            choice = draft.lines_on_offer(hovered)[0]
            for space in grid.each(choice.line.spaces):
                shown[space] = yields.yield_tag(table, choice, space) or shown[space]
        placed = {}
        for space, tag in enumerate(shown):
            move = draft.targets.get(space)
            if move and (
                tag := fitting(yields.target_tags(table.choices.outcome(move), move, plan))
            ):
                rect = tag.rect(table.scale).move_to(center=plan.tag_top(space))
                placed[space] = tag, rect.move_to(bottom=min(rect.bottom, plan.site(space).bottom))
            elif tag:
                tag = replace(tag, edge=theme.ACCENT_DEEP) if space == draft.chosen else tag
                placed[space] = tag, tag.rect(table.scale).move_to(midtop=plan.tag_top(space))
        return placed

    def _draw_city(self, canvas: Canvas, hovered: Hashable) -> None:
        """Tags lie over all buildings, and plots take the pointer before buildings do."""
        table, plan = self._table, self._table.layout.plan
        city, colour = table.shown.cities[table.viewed], table.players[table.viewed].colour
        plots, ways, placed = self.plots(hovered), self.ways(hovered), self.tags(hovered)
        places = {space: rect for space, (_, rect) in placed.items()}
        skyline.draw_ground(canvas, plan, plots, ways)
        canvas.life(*skyline.life_of(plan, ways, skyline.crowd_of(city), colour))
        skyline.draw_buildings(canvas, plan, plots)
        for space in grid.SPACES:
            if space not in self._draft.targets:
                plot_signs.draw_tokens(canvas, plan, space, city)
        for space in grid.each(self._sight(hovered).counted):
            plot_signs.draw_counted(canvas, plan, space, places.get(space))
        for tag, rect in placed.values():
            tags.draw_tag(canvas, tag, rect)

        for space in () if self._draft.tile else grid.each(city.built):
            self._add_building(canvas, space, plots[space])
        for space in grid.SPACES:
            self._add_plot(canvas, space, places.get(space))

    def _add_building(self, canvas: Canvas, space: Space, plot: Plot) -> None:
        assert plot.tile is not None
        plan, control = self._table.layout.plan, self._control(space)
        prop, foot = (
            skyline.building(plot.tile, plot.garden, plan.zoom),
            skyline.foot_of(plan, space),
        )
        control.key, control.rect = _key_of_building(space), prop.rect(foot)
        control.shape = partial(prop.covers, foot)
        # The keyboard needs only one stop for each space.
        control.on_tap, control.on_click = control.on_click or control.on_tap, None
        control.preferred, control.twin = False, True
        canvas.add(control)

    def _add_plot(self, canvas: Canvas, space: Space, tag: FRect | None) -> None:
        plan, control = self._table.layout.plan, self._control(space)
        control.rect = control.rect.union(tag or control.rect)
        control.shape = lambda at: plan.on_plot(space, at) or bool(tag and tag.collidepoint(at))
        control.cell = space % grid.SIDE, space // grid.SIDE
        canvas.add(control)
        if move := self._draft.targets.get(space):
            drop = partial(self._actions.commit, move)
            control.twin, in_full = True, partial(spoken.action, self._table, move)
            target = Control(move, control.rect, Role.PLACE, control.name, cell=control.cell)
            target.on_drop, target.in_full = drop, in_full
            canvas.add(target)

    def _control(self, space: Space) -> Control:
        """The keyboard stops only where a click does something. Elsewhere, a click says why not."""
        table, draft = self._table, self._draft
        city = table.shown.cities[table.viewed]
        tile, rect = city.tile_on(space), table.layout.plan.plot(space)
        control = Control(key_of(space), rect, Role.PLACE, terms.name_space(space, tile))
        control.in_full = partial(spoken.space, table, space)
        control.chosen = space == draft.chosen or None
        # The card about an upgrade takes the place of a tip.
        if draft.chosen is None and (tile or tokens_on(city, space)):
            control.tip = partial(previews.space_tooltip, table, space)

        if draft.tile or not table.is_asked(Phase.ACTION, Phase.LINE, Phase.USE):
            return control
        touch = partial(draft.touch, space)
        if space in table.choices.upgrades or table.position.unused >> space & 1:
            control.on_click, control.preferred = touch, space == draft.chosen
        else:
            control.on_tap = touch
        return control

    def _draw_owner(self, canvas: Canvas) -> None:
        table = self._table
        player = table.players[table.viewed]
        title = Message("{name}’s city", name=player.name)
        wordings: list[Text] = [title, player.name]
        if table.people == [table.viewed]:
            wordings.insert(0, Message("Your city"))
        plate = owner.draw_owner(canvas, table.layout.plate, player, wordings)
        canvas.add(Control("owner", plate, Role.NOTE, title))

    def _sight(self, hovered: Hashable) -> plot_signs.Sight:
        """Of the tile that is about to be placed or upgraded, or else of the one pointed at."""
        table = self._table
        if table.viewed == table.person and (action := self._draft.considered(hovered)):
            return plot_signs.sight_of(table.choices.outcome(action).city, action.space)
        home = _SPACE_OF.get(hovered)
        if home is None or self._draft.tile or table.playback.played:
            return plot_signs.Sight()
        # The pointer stays where a tile was dropped, and there the lines matter more.
        choosing = table.is_asked(Phase.LINE) and home == table.position.space
        if choosing and not table.shows_tooltip:
            return plot_signs.Sight()
        return plot_signs.sight_of(table.shown.cities[table.viewed], home)
