"""The most crowded positions, and the check that a screen is tidy."""

from functools import cache
from itertools import combinations
from weakref import WeakSet

import pygame

from game.rules.registry import rule_set
from game.scenes.boards.registry import BOXES
from game.table import save as saves
from game.table.match import Match
from game.ui.draw import art, rects, stamps, theme
from game.ui.draw.contrast import ink, luminance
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


_found_solid = WeakSet()


def late_match(game, share):
    """The most players with the longest names, some share of the way through a game."""
    return Match(saves.decode(_late_save(game, share)))


def shared_out(ways, game, whole, turn=0):
    """An ordinary run has the screens that differ most in every game, and each other in one."""
    own = list(BOXES).index(game) + turn
    return {
        name: way
        for index, (name, way) in enumerate(ways.items())
        if whole or name in ("board", "hint", "results", "score-sheet") or (index - own) % 4 == 0
    }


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
    for surface in {surface for surface, *_ in canvas.stamps} - set(_found_solid):
        if surface.get_flags() & pygame.SRCALPHA and (solid := art.solid_part(surface)):
            opaque = pygame.mask.from_surface(surface.subsurface(solid), 253).count()
            assert opaque == solid.w * solid.h, f"what lies under {surface} is not painted"
        _found_solid.add(surface)


def contrast(one, other):
    darker, lighter = sorted(luminance(each) for each in (one, other))
    return (lighter + 0.05) / (darker + 0.05)


def assert_legible(robot, ratio=4.5):
    """Every line has contrast with all that lies beneath it, and no life passes over it."""
    canvas = robot.app.canvas
    extents, ground = canvas.extents(), pygame.Surface(canvas.pixel_size)
    depths = {stamp: depth for depth, stamp in enumerate(canvas.stamps)}
    for label in canvas.labels:
        words, depth = plain(label.text).strip(), depths.get(label.stamp)
        box = pygame.Rect(canvas.box(label.rect)).clip(ground.get_rect())
        if not words or not box or depth is None or label.ink == ink(theme.DISABLED_ON_PAPER):
            continue
        beneath = [canvas.stamps[n] for n in label.rect.collidelistall(extents[:depth])]
        stamps.paint(ground, beneath, box)
        samples = pygame.transform.smoothscale(ground.subsurface(box), (1 + box.w // box.h, 1))
        worst = min(contrast(label.ink, samples.get_at((x, 0))) for x in range(samples.width))
        assert worst >= ratio, (words, label.ink, round(worst, 2))
        for living in (each for each in canvas.living if each.depth > depth):
            for figure in (
                figure for seconds in range(0, 90, 3) for figure in living.mover(seconds)
            ):
                assert not figure.prop.rect(figure.foot).colliderect(label.rect), (words, figure)
