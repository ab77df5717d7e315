"""The most crowded positions, and the check that a screen is tidy."""

from functools import cache
from itertools import combinations

from game.rules.registry import rule_set
from game.table import save as saves
from game.table.match import Match
from game.ui.draw import rects
from game.words.message import plain
from tools.robot import NAMES, staged_match


@cache
def _finished_save(game):
    players = rule_set(game).players[-1]
    names = [f"{name} Wolfeschlegelsteinhausen" for name in NAMES]
    return saves.encode(staged_match(game, players, moves=10_000, names=names).save)


@cache
def _late_save(game, share):
    match = Match(saves.decode(_finished_save(game)))
    for _ in range(round(len(match.history) * (1 - share))):
        match.undo()
    return saves.encode(match.save)


def late_match(game, share):
    """The most players with the longest names, some share of the way through a game."""
    return Match(saves.decode(_late_save(game, share)))


def assert_tidy(robot):
    canvas = robot.app.canvas
    window = canvas.bounds.inflate(1, 1)
    buttons = [c for c in canvas.controls if c.active and not c.clip and not c.shape]
    for control in buttons:
        assert window.contains(control.rect), control.key
        assert min(control.rect.size) >= rects.TOUCH - 0.01, control.key
    for one, other in combinations(buttons, 2):
        nested = one.rect.contains(other.rect) or other.rect.contains(one.rect)
        assert nested or not one.rect.inflate(-1, -1).colliderect(other.rect), (one.key, other.key)
    labels = [label for label in canvas.labels if plain(label.text).strip()]
    for label in labels:
        words = plain(label.text)
        assert window.contains(label.rect), words
        # Only a player's own long name may be cut short.
        assert not label.shortened or any(name in words for name in NAMES), words
    for one, other in combinations(labels, 2):
        assert not one.rect.inflate(-1, -1).colliderect(other.rect), (one.text, other.text)
