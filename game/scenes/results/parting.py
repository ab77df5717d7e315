"""How the characters take the result: those who lost droop for a moment, and one has a word."""

from game.scenes.common.portraits import Mood
from game.scenes.common.speech import Speech
from game.scenes.common.voices import LINES, Occasion
from game.scenes.results.outcome import Outcome
from game.ui.draw.tween import Tween

_DROOP_S = 1.6


class Parting:
    def __init__(self, outcome: Outcome) -> None:
        self._outcome, self._droop, self._talks = outcome, Tween(), False
        self.speech = Speech()

    def begin(self, talks: bool) -> None:
        """The places have just been revealed."""
        self._talks = talks
        self._droop.start(_DROOP_S * any(each.character for each in self._outcome.players))

    def update(self, dt: float) -> bool:
        """Let time pass, and return whether the picture has changed."""
        if not self._droop.update(dt):
            return self.speech.update(dt)
        if not self._droop.running and self._talks:
            self._speak()
        return True

    def mood(self, seat: int) -> Mood:
        """Return the look of a player who has not won."""
        if self._outcome.players[seat].character and self._droop.running:
            return "glum"
        return "joyful" if seat == self.speech.seat else "calm"

    def _speak(self) -> None:
        """It falls to the best placed of them."""
        outcome = self._outcome
        for seat in outcome.by_place:
            if character := outcome.players[seat].character:
                occasion = Occasion.LOST if outcome.places[seat] else Occasion.WON
                self.speech.say(seat, LINES[character][occasion][0])
                return
