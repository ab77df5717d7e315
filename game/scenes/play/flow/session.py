"""All that changes at a table, besides the game. Only the flow and `Actions` write to it."""

from collections.abc import Callable, Mapping, Sequence

from game.rules.position import Move
from game.scenes.common.players import players_of
from game.scenes.common.portraits import Mood
from game.scenes.common.services import Services
from game.scenes.play.advice import Advice
from game.scenes.play.director import Director
from game.scenes.play.flow.banners import Banners
from game.scenes.play.flow.pan import Pan
from game.scenes.play.flow.playback import Playback
from game.scenes.play.notices import Notice
from game.table.match import Match
from game.words.message import Text


class Session:
    """One sitting at a board."""

    def __init__(self, services: Services, match: Match) -> None:
        self.services, self.stage, self.match = services, services.stage, match
        self.players = players_of(match)
        self.playback = Playback()
        self.banners = Banners(self.stage.announce)
        self.pan = Pan(self.stage.motion)
        self.director: Director | None = None
        self.notify: Callable[[Notice], object] = lambda notice: None
        """Tells the board what has happened."""
        self.person = next(iter(match.people), 0)
        """Who has the mouse, or last had it."""
        self.looking_at: int | None = None
        """The player whose card was clicked. The view otherwise follows the turn."""
        self.tab: str | None = None
        """Which is open of the things that share a place. None is the usual one."""
        self.curtain_lifted = False
        self.held_back: Sequence[Move] = ()
        """With strict undo: moves that would reveal something, waiting for End turn."""
        self.by_hand = False
        """Whether the step on show was made just now, by a person."""
        self.pace = 1.0
        """Above 1 while turns are too small to dwell on."""
        self.moods: Mapping[int, Mood] = {}
        """The characters' passing looks, by seat."""
        self.refusal: Text | None = None
        """Why the latest attempt at a move was turned down."""
        self.hinted: Advice | None = None
        """The answer to a request for a hint."""
