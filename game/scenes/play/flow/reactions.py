"""Puts the characters' looks and lines on show, for a moment after each step."""

from collections.abc import Callable

from game.scenes.common.speech import Speech
from game.scenes.common.voices import LINES, Occasion
from game.scenes.play.flow.commentary import Commentary, Glimpse
from game.scenes.play.flow.session import Session
from game.scenes.play.words import Progress
from game.table.match import Played
from game.words.message import Message

_LOOK_S = 2.2
_NEAR_THE_END = 0.8
"""Of the game."""


class Reactions:
    def __init__(self, session: Session, progress: Callable[[], Progress]) -> None:
        self._session, self._match, self._progress = session, session.match, progress
        self.speech = Speech()
        self._steps: list[Played] = []
        self._views: list[Commentary] = []
        """Before the first of those steps, and after each."""
        self._heard: set[Message] = set()
        """Undo does not unsay them."""
        self._look_s = 0.0

    def update(self, dt: float) -> bool:
        """Let time pass, and return whether the picture has changed."""
        session = self._session
        if session.director or not any(player.character for player in session.players):
            return self.stop()
        changed = self.speech.update(dt)
        self._look_s -= dt
        if session.moods and self._look_s <= 0:
            session.moods, changed = {}, True
        if not session.services.settings.values.chatter:
            changed |= self.speech.stop()
        return self._follow_the_game() or changed

    def stop(self) -> bool:
        """End every look and line, and return whether there was one."""
        moods, self._session.moods = self._session.moods, {}
        return self.speech.stop() or bool(moods)

    def _follow_the_game(self) -> bool:
        session, history, steps = self._session, self._match.history, self._steps
        resumed = not self._views or self._views[0].players != session.players
        if resumed:
            scores = (history[0].before if history else self._match.position).scores()
            self._views = [Commentary.at_the_start(session.players, scores)]
            steps.clear()
        undone = False
        while steps and (len(steps) > len(history) or steps[-1] is not history[len(steps) - 1]):
            del steps[-1], self._views[-1]
            undone = True
        fresh = history[len(steps) : len(history) - bool(session.playback.unlanded)]
        for played in fresh:
            after, ending = played.after, played is fresh[-1] and self._is_ending()
            seen = Glimpse(played.seat, after.round, after.scores(), ending)
            self._views.append(self._views[-1].after(seen))
            steps.append(played)
        if resumed and self._views[-1].ending:
            # The steps do not tell whether that was said in an earlier sitting.
            self._heard.update(*(voice[Occasion.ENDING] for voice in LINES.values()))
        if resumed or undone or len(fresh) > 1 or self._match.position.to_move is None:
            return self.stop()
        return bool(fresh) and self._show(self._views[-1])

    def _is_ending(self) -> bool:
        progress = self._progress()
        return progress.ending or progress.share >= _NEAR_THE_END

    def _show(self, view: Commentary) -> bool:
        session, remark = self._session, view.remark
        if view.moods:
            session.moods, self._look_s = view.moods, _LOOK_S
        if remark and remark.line not in self._heard and session.services.settings.values.chatter:
            self._heard.add(remark.line)
            self.speech.say(remark.seat, remark.words)
        return bool(view.moods)
