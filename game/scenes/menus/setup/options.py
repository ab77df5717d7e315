"""One game's options at set-up, with its deal code or house rule."""

from collections.abc import Collection
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.rules import codes
from game.rules.codes import Recipe
from game.rules.registry import rule_set
from game.rules.ruleset import Option
from game.scenes.boards.box import ValueWords
from game.scenes.boards.registry import BOXES
from game.scenes.common.services import Services
from game.table import lineup
from game.table.journey.towns import Stop
from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.text import styles
from game.ui.text.glyphs import glyph_icon
from game.words.message import Message, Text, parts


class Code(NamedTuple):
    """A deal code that was entered. It holds for as long as the options stay as it set them."""

    text: str
    recipe: Recipe
    settled: lineup.Choices


class Options:
    """They begin as the game was last set up."""

    def __init__(self, services: Services, game: str, preset: lineup.Choices | None = None) -> None:
        self._services, self.rules, self.box = services, rule_set(game), BOXES[game]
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
        self.code: Code | None = None
        self.won = services.journey.won(game)
        """The towns whose twists can be house rules."""
        self.house_rule = next((s for s in self.won if s.town.twist == self.last.house_rule), None)

    def suit(self, seated: int) -> None:
        """Take in how many are at the table."""
        players = min(max(seated, self.rules.players[0]), self.rules.players[-1])
        if players != self.players and self.chooser:
            self.chooser.suit(players)
        self.players = players

    @property
    def offered(self) -> list[Option]:
        """Those that make a difference, at this count and beside the others."""
        return [each for each in self.rules.options_for(self.players) if self.words_for(each)]

    @property
    def free_keys(self) -> Collection[str]:
        """Those of the options that have no list of values, such as a map."""
        return self.rules.free_options.keys if self.rules.free_options else ()

    @property
    def settled(self) -> lineup.Choices:
        """The value of each option that applies, as it is shown."""
        listed = {each.key: self.value_of(each) for each in self.rules.options_for(self.players)}
        return {key: self.choices[key] for key in self.free_keys if self.choices.get(key)} | listed

    def follow(self, recipe: Recipe) -> None:
        """Set all that a deal code sets."""
        for key in self.free_keys:
            self.choices.pop(key, None)
        self.choices |= recipe.options
        # A new chooser has no earlier pick to bring back.
        self.chooser = self.box.chooser(self._services, self.choices) if self.box.chooser else None
        self.players, self.house_rule = 0, None
        self.suit(recipe.players)
        self.code = Code(codes.write(self.rules, recipe) or "", recipe, self.settled)

    def recipe_for(self, seated: int) -> Recipe | None:
        """Return the deal code's recipe, unless an option or the count is no longer its own."""
        code = self.code
        holds = code and (seated, self.settled) == (code.recipe.players, code.settled)
        return code.recipe if code and holds else None

    def choose_house_rule(self, stop: Stop | None) -> None:
        """A house rule takes the place of a deal code."""
        self.house_rule, self.code = stop, None if stop else self.code

    def play_plainly(self) -> None:
        """Do without a deal code or a house rule."""
        self.house_rule = self.code = None

    def summary(self) -> list[Text]:
        """Return each choice with its label."""
        pairs = [(self.chooser.label, self.chooser.words()[0])] if self.chooser else []
        pairs += (
            (self.box.options[each.key].label, self.words_for(each)[self.value_of(each)][0])
            for each in self.offered
        )
        return [Message("{label}: {value}", label=label, value=value) for label, value in pairs]

    def words_for(self, option: Option) -> ValueWords:
        """Return those of an option's values that are worth choosing between."""
        words = self.box.options[option.key]
        narrowed = words.narrowed(self.players, self.choices)
        return (
            {each: words.values[each] for each in option.values} if narrowed is None else narrowed
        )

    def value_of(self, option: Option) -> str | int | bool:
        """Return what is chosen."""
        wanted = self.choices.get(option.key)
        return next((each for each in self.words_for(option) if each == wanted), option.values[0])

    def is_changed(self, option: Option) -> bool:
        """Return whether it differs from what a newcomer gets."""
        return self.value_of(option) != self._usual.get(option.key, option.values[0])

    def explain(self, option: Option) -> Text:
        """Return a line about what is chosen."""
        return self.words_for(option)[self.value_of(option)][1]

    def describe_hand(self, hand: int) -> Message:
        """Return what a helping hand gives in the game as it is set up."""
        if not hand:
            return Message("Plays by the plain rules.")
        chosen = {option.key: self.value_of(option) for option in self.offered}
        return self.rules.describe_hand(hand, self.players, chosen)

    def draw_choice(self, canvas: Canvas, option: Option, field: FRect) -> None:
        """Draw an option's values, side by side."""
        values = [(value, name) for value, (name, _) in self.words_for(option).items()]
        choose = partial(self.choices.__setitem__, option.key)
        widgets.choice(
            canvas,
            ("option", option.key),
            field,
            values,
            self.value_of(option),
            choose,
            self.box.options[option.key].label,
        )

    def draw_chooser(self, canvas: Canvas, field: FRect) -> None:
        """Draw the button that leads to the game's own sheet, if it has one."""
        if self.chooser:
            name = canvas.shortened(self.chooser.words()[0], styles.PANEL_TITLE, field.w - 40)
            label = *parts(name), "  ", glyph_icon("right")
            widgets.button(canvas, "chooser", field, label, self.chooser.open, size=15)
