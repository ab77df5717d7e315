"""The news that everyone at the table should notice."""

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
from game.scenes.boards.skygardens.choices import Gain, Harvest
from game.scenes.boards.skygardens.words import terms
from game.scenes.common.players import Player
from game.scenes.play.words import Banner
from game.ui.draw import theme
from game.ui.text.glyphs import glyph_icon
from game.words.message import Message, Text
from game.words.phrases import listed, sentences


def round_summary(events: Sequence[Event], players: Sequence[Player]) -> Text:
    """Return who gained what from the structures that acted at a round's end, if any did."""
    acts = [e for e in events if isinstance(e, Change | Laid) and e.phase == Phase.ROUND_END]
    told = []
    for seat, player in enumerate(players):
        if gains := Harvest([event for event in acts if event.seat == seat]).gains:
            told.append(
                Message("{player}: {gains}.", player=player.name, gains=listed(map(_gain, gains)))
            )
    return sentences(Message("Structures act."), *told) if told else ""


def _gain(gain: Gain) -> Message:
    tokens = terms.quantity(gain.amount, gain.track)
    return Message("{tokens} put on spaces", tokens=tokens) if gain.laid else tokens


def banner(
    event: Event, step: Sequence[Event], after: SkygardensPosition, players: Sequence[Player]
) -> Banner | None:
    """The news that everyone should notice, of an event in `step`. `after` is after that step."""
    flag = glyph_icon("flag")
    match event:
        case RoundEnded():
            summary = round_summary(step, players)
            return Banner(
                Message("Round {round} ends", round=event.round), summary, important=bool(summary)
            )
        case RoundOpened() if event.round == after.rounds:
            detail = Message("The game ends once all eight lines are blocked.")
            return Banner((flag, " ", Message("Last round")), detail, theme.ACCENT, important=True)
        case PlayEnded(seat=int(seat)):
            news = Message("A city is finished") if after.short else Message("A city is full")
            return Banner((players[seat].icon, " ", news), Message("The game ends now."))
        case Built(seat=seat) if after.cities[seat].room == 1:
            detail = Message(
                "The next tile that {player} builds ends the game.", player=players[seat].name
            )
            news = Message("One building to go") if after.short else Message("One space left")
            return Banner((players[seat].icon, " ", news), detail, theme.ACCENT, True)
    return None
