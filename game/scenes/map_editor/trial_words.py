"""What a trial has shown, in words."""

from statistics import fmean

from game.scenes.boards.powerlines import BOX
from game.scenes.map_editor.trial import Trial
from game.scenes.map_editor.trial_games import MOST_ROUNDS
from game.words.message import Message, Text, plural
from game.words.phrases import listed, sentences

_SHORT, _LONG = 0.88, 1.25
_MOST_NAMES = 20


def progress(trial: Trial) -> Message:
    """Return how many games have been played."""
    return plural(
        "{played} of {n} game played",
        "{played} of {n} games played",
        played=len(trial.outcomes),
        n=trial.games,
    )


def length(trial: Trial) -> Message:
    """Return the rounds of a usual game, as a heading."""
    if not trial.outcomes:
        return Message("Playing…")
    if not trial.lengths:
        return Message("No end in sight")
    return plural("About {n} round", "About {n} rounds", n=round(fmean(trial.lengths)))


def minutes(trial: Trial) -> Message | None:
    """Return how long so many people would take, once a game has ended."""
    if not trial.lengths:
        return None
    usual = BOX.pace.minutes(trial.players, 0, short=False)
    return plural(
        "That is about {n} minute for people.",
        "That is about {n} minutes for people.",
        n=5 * round(usual * trial.pace / 5),
    )


def is_good(trial: Trial) -> bool:
    """Return whether every game has ended, and in about the usual time."""
    return len(trial.lengths) == len(trial.outcomes) > 0 and _SHORT <= trial.pace <= _LONG


def verdict(trial: Trial) -> Text:
    """Return what to make of the games' length."""
    if not trial.outcomes:
        return Message("Computer players are trying your map.")
    if is_good(trial):
        return Message("A good length.")
    cheaper = Message("Cheaper links would make it shorter.")
    if given_up := len(trial.outcomes) - len(trial.lengths):
        stuck = plural(
            "{n} game was still going after round {last}.",
            "{n} games were still going after round {last}.",
            n=given_up,
            last=MOST_ROUNDS,
        )
        return sentences(stuck, cheaper)
    if trial.pace > _LONG:
        return sentences(Message("A long game."), cheaper)
    return Message("A quick game. Dearer links would make it longer.")


def names(places: list[str]) -> Text:
    """Return some cities or regions as a list, which is cut short if there are very many."""
    if len(places) <= _MOST_NAMES:
        return listed(places)
    more = plural("{n} other", "{n} others", n=len(places) - _MOST_NAMES + 1)
    return listed([*places[: _MOST_NAMES - 1], more])
