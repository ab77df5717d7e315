"""The news that everyone at the after should notice."""

from collections.abc import Sequence

from game.rules.events import Change, Event
from game.rules.skygardens import SkygardensPosition
from game.rules.skygardens.events import (
    Built,
    Laid,
    Phase,
    PlayEnded,
    RoundEnded,
    RoundOpened,
)
from game.scenes.boards.skygardens.choices import Harvest
from game.scenes.boards.skygardens.words import terms
from game.scenes.common.players import Player
from game.scenes.play.words import Banner
from game.ui.draw import theme
from game.ui.text.typography import Icon, listed


def round_summary(events: Sequence[Event], players: Sequence[Player]) -> str:
    """Who gained what from the structures that acted at the end of a round, among some events."""
    acts = [e for e in events if isinstance(e, Change | Laid) and e.phase == Phase.ROUND_END]
    sentences = []
    for seat, player in enumerate(players):
        gains = Harvest([event for event in acts if event.seat == seat]).gains
        if words := [terms.quantity(g.amount, g.track) + " put on spaces" * g.laid for g in gains]:
            sentences.append(f"{player.name}: {listed(words)}.")
    return " ".join(["Structures act.", *sentences]) if sentences else ""


def banner(
    event: Event, step: Sequence[Event], after: SkygardensPosition, players: Sequence[Player]
) -> Banner | None:
    """The news that everyone should notice, of an event in `step`. `after` is after that step."""
    flag = Icon("glyphs/flag")
    match event:
        case RoundEnded():
            summary = round_summary(step, players)
            return Banner(f"Round {event.round} ends", summary, important=bool(summary))
        case RoundOpened() if event.round == after.rounds:
            detail = "The game ends once all eight lines are blocked."
            return Banner((flag, " Last round"), detail, theme.ACCENT, important=True)
        case PlayEnded(seat=int(seat)):
            return Banner((players[seat].icon, " A city is full"), "The game ends now.")
        case Built(seat=seat) if after.cities[seat].empty.bit_count() == 1:
            detail = f"The next tile that {players[seat].name} builds ends the game."
            return Banner((players[seat].icon, " One space left"), detail, theme.ACCENT, True)
    return None
