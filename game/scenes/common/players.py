"""The players as every screen shows them."""

from dataclasses import dataclass

from game.table.match import Match
from game.ui.text.typography import Icon


@dataclass(frozen=True, slots=True)
class Player:
    """A seat as it is shown. A solo game's scripted rival is one too."""

    name: str
    colour: str
    kind: str
    """Such as "Computer · Medium", or empty for a person."""

    @property
    def icon(self) -> Icon:
        return Icon(f"seats/{self.colour}")


def players_of(match: Match) -> list[Player]:
    players = [
        Player(seat.name, seat.colour, f"Computer · {seat.level.title()}" if seat.level else "")
        for seat in match.seats
    ]
    if len(match.position.scores()) > len(players):
        players.append(Player("Rival", "rival", "Plays by a script"))
    return players
