"""The players as every screen shows them."""

from dataclasses import dataclass, replace

from game.bots.characters import Character
from game.bots.levels import Level
from game.rules.registry import rule_set
from game.table.looks import Look
from game.table.match import Match
from game.table.seats import Colour, Seat
from game.words.message import Icon, Message, Part, Text, plain

LEVEL_NAMES: dict[Level, Message] = {
    "easy": Message("Easy"),
    "medium": Message("Medium"),
    "hard": Message("Hard"),
    "expert": Message("Expert"),
}
COLOUR_NAMES: dict[Colour, Message] = {
    "orange": Message("Orange"),
    "sky": Message("Sky blue"),
    "green": Message("Green"),
    "red": Message("Red"),
    "pink": Message("Pink"),
    "blue": Message("Blue"),
}


@dataclass(frozen=True, slots=True)
class Player:
    """A seat as it is shown. A solo game's scripted rival is one too."""

    name: str
    colour: str
    kind: Text = ""
    """Such as "Computer · Medium", or empty for a person."""
    character: Character | None = None
    look: Look | None = None
    hand: int = 0
    """Their helping hand."""
    hand_words: Text = ""
    """What that gives them."""

    @classmethod
    def of(cls, seat: Seat) -> "Player":
        """Return how a seat is shown."""
        kind = Message("Computer · {level}", level=LEVEL_NAMES[seat.level]) if seat.level else ""
        character = seat.character if seat.level else None
        return cls(seat.shown_name, seat.colour, kind, character, seat.look)

    @property
    def icon(self) -> Icon:
        """The emblem."""
        return Icon(f"seats/{self.colour}", self.name)

    @property
    def tag(self) -> tuple[Part, ...]:
        """The emblem and the name."""
        return self.icon.silent, f" {self.name}"


def players_of(match: Match) -> list[Player]:
    """Return every seat of a match, and its scripted rival if it has one."""
    players = [Player.of(seat) for seat in match.seats]
    setup, describe = match.save.setup, rule_set(match.save.game).describe_hand
    for seat, hand in enumerate(setup.hands):
        if hand:
            words = describe(hand, setup.players, setup.options)
            players[seat] = replace(players[seat], hand=hand, hand_words=words)
    if len(match.position.scores()) > len(players):
        players.append(Player(plain(Message("Rival")), "rival", Message("Plays by a script")))
    return players
