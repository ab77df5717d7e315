"""Wires the parts of the set-up screen together, and starts the game."""

from functools import partial

import pygame
from pygame import FRect

from game.bots.characters import Character
from game.rules.codes import Recipe
from game.rules.ruleset import SetupError
from game.scenes.common.characters import TAGLINES
from game.scenes.common.dialogs import tell
from game.scenes.common.headings import draw_way_home
from game.scenes.common.players import Player
from game.scenes.common.readouts import labelled
from game.scenes.common.services import Services
from game.scenes.menus.family.fields import trouble_of
from game.scenes.menus.setup import palette
from game.scenes.menus.setup.cards import SeatCard, draw_free_place
from game.scenes.menus.setup.chairs import draw_chair, draw_speech
from game.scenes.menus.setup.code_sheet import CodeSheet
from game.scenes.menus.setup.computers import draw_computers
from game.scenes.menus.setup.game_box import BoxView
from game.scenes.menus.setup.layout import Layout, layout_for
from game.scenes.menus.setup.members import Members
from game.scenes.menus.setup.options import Options
from game.scenes.menus.setup.options_sheet import OptionsSheet
from game.scenes.menus.setup.party import Party, Place
from game.scenes.menus.setup.room import draw_room
from game.scenes.menus.setup.suggestions import Suggestions
from game.scenes.menus.setup.ticket import draw_ticket
from game.scenes.sheets.shortcuts import offer_shortcuts
from game.table import lineup
from game.table.profiles import Profile
from game.ui import widgets
from game.ui.access.voice_cues import VOICE_BUTTON
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.draw.art import Sprite
from game.ui.stage import Scene
from game.ui.text import styles
from game.ui.text.glyphs import glyph_icon
from game.words.message import Message, Text, plural


class SetUp(Scene):
    def __init__(self, services: Services, game: str, preset: lineup.Choices | None = None) -> None:
        super().__init__(services.stage)
        self._services = services
        self._by_game = {game: Options(services, game, preset)}
        self._party = Party(services.family, game, self._by_game[game].last)
        if game not in services.settings.values.lineups and len(services.family.members) == 1:
            self._party.add_member(*services.family.members)
        self._members = Members(services, self._party, self._toggle, self._add_guest)
        self._greeter: Place | None = None
        """The last to sit down."""
        self._typing: Place | None = None
        self._suggestions = Suggestions(services.logbook, self._party)
        self._trouble: Text | None = None
        self.settle()

    @property
    def _options(self) -> Options:
        return self._by_game[self._party.game]

    def settle(self) -> None:
        self._party.catch_up()
        self._options.suit(len(self._party.places))

    def update(self, dt: float) -> bool:
        guest, self._typing = self._typing, None
        if guest and guest in self._party.places:
            key = "name", self._party.places.index(guest)
            # Its field is there only once a frame has shown it.
            self._typing = None if self.stage.input.turn_to_field(key) else guest
        before, self._trouble = self._trouble, self._services.family.cabinet.trouble
        return guest is not None or before != self._trouble

    def on_leave(self) -> None:
        self._services.settings.values.lineups[self._party.game] = self._lineup()
        self._services.settings.write()

    def on_key(self, key: int, modifiers: int) -> None:
        offer_shortcuts(self.stage, key)
        if key == pygame.K_ESCAPE:
            self._services.go.home()

    def draw(self, canvas: Canvas) -> None:
        layout, go_home = layout_for(canvas.bounds), self._services.go.home
        draw_room(canvas, layout.view)
        box = BoxView(
            self._options, self._party, self._turn_to, self._open_options, self._ask_for_code
        )
        title = Message("Who’s playing?")
        shown = "" if layout.compact else title
        draw_way_home(canvas, "back", layout.header, shown, palette.LIGHT, go_home)
        canvas.title, canvas.lead = title, self._options.rules.title
        (box.draw_lying if layout.compact else box.draw_standing)(canvas, layout.box)
        self._draw_table(canvas, layout)
        if not canvas.places_of(VOICE_BUTTON):  # The title has left it no room.
            widgets.voice_button(canvas, layout.view.move_to(height=layout.header.h))
        members = self._members
        (members.draw_strip if layout.compact else members.draw_panel)(canvas, layout.family)
        draw_computers(canvas, layout.computers, self._party, self._toggle, layout.compact)
        self._draw_corner(canvas, layout)

    def _draw_table(self, canvas: Canvas, layout: Layout) -> None:
        party, view = self._party, layout.view
        seats, cards = party.seats, layout.places(len(party.places), party.counts[-1])
        suggested = self._suggestions.by_seat()
        starter_matters = len(seats) > 1 and not self._options.rules.deals_turn_order
        for card in cards[len(seats) :]:
            draw_chair(canvas, view, card)
        for number, (place, seat, card) in enumerate(zip(party.places, seats, cards, strict=False)):
            pleased = place is self._greeter or canvas.attention.focused == ("name", number)
            draw_chair(canvas, view, card, Player.of(seat), "joyful" if pleased else "calm")
            remove = partial(self._remove, place)
            seat_card = SeatCard(party, self._options, number, seat, suggested[number], remove)
            seat_card.draw(canvas, card)
            if starter_matters and place is party.starter:
                chip = widgets.Chip(Message("Starts"), styles.FINE_BOLD, theme.ACCENT)
                canvas.picture(chip, (card.centerx, card.top - 6))
                canvas.tell(labelled(chip.words, seat.shown_name), card)
        if len(cards) > len(seats):
            draw_free_place(canvas, cards[len(seats)], self._add_guest)
        self._draw_notices(canvas, layout, cards, any(hand is not None for hand in suggested))

    def _draw_notices(
        self, canvas: Canvas, layout: Layout, cards: list[FRect], has_suggestions: bool
    ) -> None:
        """Over the table, the ticket leaves room for one more: the most pressing."""
        places, view = self._party.places, layout.view
        ticketed = draw_ticket(canvas, view, self._options, len(places))
        if trouble := trouble_of(self._services.family):
            canvas.lead = trouble
            height = canvas.paragraph_height(trouble, styles.PROBLEM, view.w - 24)
            notice = view.move_to(height=height + 12, top=view.top + 62 * ticketed)
            canvas.panel(notice, theme.LOSS_WASH, 10, theme.LOSS)
            canvas.paragraph(trouble, rects.inset(notice, 12, 6), styles.PROBLEM, "centre")
        elif has_suggestions and not layout.compact:
            self._suggestions.draw_button(canvas, view.move(-80 * ticketed, 0))
        elif not (layout.compact or ticketed) and self._services.settings.values.chatter:
            for place, card in zip(places, cards, strict=False):
                if place is self._greeter and place.seat.character:
                    draw_speech(canvas, view, card, TAGLINES[place.seat.character])

    def _draw_corner(self, canvas: Canvas, layout: Layout) -> None:
        if layout.tea:
            canvas.picture(Sprite("room/tea", min(176, layout.tea.h * 3)), layout.tea.center)
        name, dice = Message("Shuffle seats"), glyph_icon("dice")
        label = (dice,) if layout.compact else (dice, " ", name)
        shuffle = self._shuffle if len(self._party.places) > 1 else None
        tip = name if layout.compact else None
        widgets.button(
            canvas, "shuffle", layout.shuffle, label, shuffle, widgets.FLOATING, tip, 15, name
        )
        size, play = 19 if layout.compact else 25, Message("Let’s play")
        widgets.button(canvas, "start", layout.start, play, self._start, widgets.MAIN, size=size)

    def _toggle(self, who: Profile | Character) -> None:
        # The second click of a double click would send them away again.
        self.stage.input.guard()
        party = self._party
        if place := party.place_of(who):
            party.remove(place)
        else:
            self._greet(party.add_character(who) if isinstance(who, str) else party.add_member(who))

    def _add_guest(self) -> None:
        self._typing = self._party.add_guest()
        self._greet(self._typing)

    def _greet(self, place: Place | None) -> None:
        self._greeter = place
        if place is None:
            words = plural(
                "{title} is for {n} player at most. Click the cross on a card to free a chair.",
                "{title} is for {n} players at most. Click the cross on a card to free a chair.",
                n=self._party.counts[-1],
                title=self._options.rules.title,
            )
            tell(self.stage, Message("The table is full"), words)

    def _remove(self, place: Place) -> None:
        self._party.remove(place)
        # The next card slides under the pointer.
        self.stage.input.guard()
        self.stage.input.lead_focus_to("add player")

    def _shuffle(self) -> None:
        self._party.shuffle(self._services.rng)

    def _turn_to(self, game: str) -> None:
        if game not in self._by_game:
            self._by_game[game] = Options(self._services, game)
        self._party.turn_to(game)
        self._services.go.turn_music_to(game)

    def _ask_for_code(self) -> None:
        code = self._options.code
        self.stage.push(CodeSheet(self._services, code.text if code else "", self._follow))

    def _follow(self, recipe: Recipe) -> None:
        if recipe.game != self._party.game:
            self._turn_to(recipe.game)
        self._party.set_count(recipe.players)
        self._options.follow(recipe)

    def _open_options(self) -> None:
        self.stage.push(OptionsSheet(self.stage, self._options, self._party, self._ask_for_code))

    def _lineup(self) -> lineup.Lineup:
        places, starter, stop = self._party.places, self._party.starter, self._options.house_rule
        return lineup.Lineup(
            seats=[place.chosen for place in places],
            hands=[place.hand for place in places],
            starter=places.index(starter) if starter else None,
            options=self._options.choices,
            strict_undo=self._options.strict_undo,
            house_rule=stop.town.twist if stop else None,
        )

    def _start(self) -> None:
        party = self._party
        if len(party.places) < party.counts[0]:
            words = plural(
                "{title} needs at least {n} player. Choose someone from below.",
                "{title} needs at least {n} players. Choose someone from below.",
                n=party.counts[0],
                title=self._options.rules.title,
            )
            tell(self.stage, Message("Pull up a chair"), words)
        elif twice := party.twice_seated:
            words = Message(
                "A guest has typed a name that belongs to {name}, who is already here. Give the "
                "guest another name, or free that chair.",
                name=twice.name,
            )
            tell(self.stage, Message("Nobody can sit twice"), words)
        else:
            self._begin()

    def _begin(self) -> None:
        chosen, recipe = self._lineup(), self._options.recipe_for(len(self._party.places))
        chosen.options = self._options.settled
        try:
            match = lineup.begin(self._party.game, chosen, self._services.rng, recipe)
        except SetupError as error:
            tell(self.stage, Message("The game cannot start"), error.reason)
        else:
            self._services.go.begin(match)
