"""What is different about one game, on a panel: for its briefing, its rulebook and its tooltip."""

from dataclasses import dataclass

from pygame import FRect

from game.rules.registry import rule_set
from game.rules.ruleset import Setup
from game.rules.twists import TWIST
from game.table.journey.towns import Stop
from game.ui.access.controls import Control, Role
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.draw.art import Sprite
from game.ui.text import styles
from game.words.message import Message, Text
from game.words.phrases import sentences

UNNAMED = Message("A house rule")

_PADDING, _ICON, _NAME = 10, 40, 22
_BESIDE_WORDS = _ICON + 4 * _PADDING


def describe_twist(stop: Stop) -> Text:
    """Return what a town's twist changes."""
    return sentences(*rule_set(stop.game).twists.among({TWIST: stop.twist.data}).describe())


@dataclass(frozen=True, slots=True)
class TwistNote:
    name: Message
    icon: str
    rules: Text

    @classmethod
    def of(cls, setup: Setup) -> "TwistNote | None":
        """Return a game's twist, if it has one. Its words come from the save, not from the list."""
        twists = rule_set(setup.game).twists
        twist = twists.among(setup.options) if twists.listed else None
        if twist is None or not (rules := sentences(*twist.describe())):
            return None
        if listed := twists.listed.get(twist.id):
            return cls(listed.name, listed.icon, rules)
        return cls(UNNAMED, "icons/warning", rules)

    @property
    def title(self) -> Message:
        """Its name, said to be a twist's."""
        return Message("The twist: {name}", name=self.name)

    def sign(self, side: float) -> Sprite:
        """Return its icon, within a square."""
        sample = Sprite(self.icon, side).render(1)
        tint = theme.INK if self.icon.startswith("glyphs/") else None
        return Sprite(self.icon, side * min(1, sample.width / sample.height), tint)

    def height(self, canvas: Canvas, width: float) -> float:
        """Return how tall its panel is."""
        lines = canvas.paragraph_height(self.rules, styles.TEXT, width - _BESIDE_WORDS)
        return _NAME + lines + 2 * _PADDING

    def draw(self, canvas: Canvas, room: FRect) -> FRect:
        """Draw the panel at the top of some room, and return where it is."""
        panel = room.move_to(height=self.height(canvas, room.w))
        name = Message("{title}. {rules}", title=self.title, rules=self.rules)
        canvas.add(Control("the twist", panel, Role.NOTE, name))
        canvas.panel(panel, theme.TWIST_WASH, radius=14)
        icon, words = rects.cut_left(rects.inset(panel, 1.4 * _PADDING, _PADDING), _ICON, gap=12)
        canvas.picture(self.sign(_ICON), icon.center)
        heading, words = rects.cut_top(words, _NAME)
        style = styles.LABEL.coloured(theme.TWIST_INK)
        canvas.text(self.title, heading.midleft, style, room=heading.w)
        canvas.paragraph(self.rules, words.move_to(width=room.w - _BESIDE_WORDS), styles.TEXT)
        return panel
