"""Decides what the strip along the bottom says: the game's question, or something more pressing."""

from dataclasses import replace

from game.scenes.common.stars import STAR
from game.scenes.play.advice import Hint
from game.scenes.play.flow.hints import PROMISE, Adviser
from game.scenes.play.flow.session import Session
from game.scenes.play.handles import Handles
from game.scenes.play.runner_up import why_worse
from game.scenes.play.view import GameView
from game.scenes.play.words import Prompt
from game.table.journey.progress import is_forfeit
from game.table.journey.reach import within_reach
from game.table.journey.towns import Stop
from game.ui.memo import Latest, Same
from game.words.message import Message, Text
from game.words.phrases import sentences

_HURRY = Message("Click anywhere to hurry.")


class Prompter:
    """Chooses among the game's own prompt, a hint, a refusal and the table's commentary."""

    def __init__(
        self,
        session: Session,
        handles: Handles,
        view: GameView,
        adviser: Adviser,
        reveals_end_turns: bool,
    ) -> None:
        self._session, self._handles, self._view = session, handles, view
        self._table, self._actions = handles.table, handles.actions
        self._adviser, self._reveals_end_turns = adviser, reveals_end_turns
        self._stop = session.services.journey.stop_of(session.match)
        self._in_reach = Latest[list[int]]()

    def prompt(self, hint: Hint | None) -> Prompt:
        """Return what the strip says now."""
        if director := self._session.director:
            return director.prompt(self._usual(None), hint)
        return self._usual(hint)

    def _usual(self, hint: Hint | None) -> Prompt:
        table = self._table
        if table.held_back:
            return self._confirmation()
        if table.deciding is not None:
            return self._question(table.deciding, hint)
        if table.acting is not None:
            return self._commentary(table.acting)
        details = [Message("Click a player to see what they built.")]
        return Prompt(
            Message("The game is over"),
            details,
            main=(Message("Score sheet"), self._handles.show_results),
        )

    def _confirmation(self) -> Prompt:
        return Prompt(
            Message(
                "{player}, is that your move?", player=self._table.players[self._table.person].name
            ),
            [
                Message("Something new is turned up next, so it cannot be taken back."),
                Message("It will be final."),
            ],
            main=(
                Message("End turn") if self._reveals_end_turns else Message("Confirm"),
                self._actions.end_turn,
            ),
            secondary=(Message("Take it back"), self._actions.undo),
        )

    def _question(self, seat: int, hint: Hint | None) -> Prompt:
        prompt, refusal = self._view.prompt(seat), self._session.refusal
        if refusal:  # Under a hint's title, it would seem to be about the hint.
            return replace(prompt, details=[refusal], refusal=True)
        if hint and self._table.carried is None:
            title = Message("Hint: {advice}", advice=hint.title)
            why = hint.why
            if self._stop and not self._table.directed and not is_forfeit(self._session.match):
                title = Message("Hint for winning: {advice}", advice=hint.title)
                why = self._with_stars(self._stop, hint.why)
            prompt = replace(
                prompt, title=title, details=why, runner_up=self._runner_up(), beneath=prompt
            )
        elif self._adviser.wanted and not self._table.advice:
            prompt = replace(prompt, details=[Message("Thinking of a hint…")], beneath=prompt)
        return prompt

    def _with_stars(self, stop: Stop, why: list[Text]) -> list[Text]:
        """Expert knows nothing of a town's stars, so a hint owns up to one that it passes by."""
        advice, position = self._table.advice, self._table.position
        reach = self._in_reach.get(Same(position), lambda: within_reach(stop, position))
        after = stop.standings(advice.after if advice else position)
        if missed := [stop.town.stars[n].say for n in reach if not after[n].met]:
            star = Message(
                "{star} Another move lights a star: {aim}.", star=STAR.silent, aim=missed[0]
            )
            return [star]
        blind = Message("Hints do not aim for the stars.")
        return why if reach else [*(sentences(each, blind) for each in why), *why]

    def _runner_up(self) -> tuple[Text, Text] | None:
        advice, contrast = self._table.advice, self._view.contrast
        if advice is None or (other := advice.runner_up) is None:
            return None
        title = Message("Runner-up: {advice}", advice=contrast.name(advice, other.turn))
        return title, why_worse(contrast, advice, other)

    def _commentary(self, seat: int) -> Prompt:
        player, promised = self._table.players[seat], self._adviser.promised
        if self._table.playback.played is None:
            title = Message("{player} is thinking…", player=player.name)
            return Prompt(title, [PROMISE if promised else player.kind], idle=True)
        aside = PROMISE if promised else _HURRY
        told: list[Text] = [
            sentences(Message("{deed}.", deed=deed), aside)
            for deed in self._handles.words.last_deed(seat)
        ]
        return Prompt(Message("{player}’s turn", player=player.name), [*told, aside], idle=True)
