"""Remakes the README's pictures and its animation in docs/pictures/: `python -m tools.pictures`."""

import argparse
import tempfile
from collections.abc import Hashable, Iterator
from pathlib import Path

import pygame
from PIL import Image, ImageDraw

from game import rules
from game.rules import registry
from game.rules.boroughs.moves import Buy
from game.rules.position import Move
from game.rules.powerlines import map_file
from game.scenes.boards.boroughs.choices import Pick
from game.table.match import Match
from tools.map_making import open_editor
from tools.robot import Robot, Spot, staged_match

_FOLDER = Path(__file__).parents[1] / "docs" / "pictures"
_WINDOW = (1440, 810)
_STILL, _FILM = (1200, 675), (960, 540)
_FRAME_S = 0.06
"""A GIF counts in hundredths of a second."""
_LARGEST_FILM, _LARGEST_FOLDER = 1_500_000, 3_000_000
_ARROW = [(0, 0), (0, 27), (7, 21), (12, 32), (17, 30), (12, 19), (21, 19)]
_MOMENTS = {
    "townwright": (0.75, "take"),
    "skygardens": (0.6, "build"),
    "boroughs": (0.6, "buy"),
    "powerlines": (0.62, "build"),
}
"""A board is shown from this share of its game on, as the first seat is about to make this move."""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--folder", type=Path, default=_FOLDER)
    folder: Path = parser.parse_args().folder
    folder.mkdir(parents=True, exist_ok=True)
    film = folder / "drag.gif"
    with tempfile.TemporaryDirectory() as home:
        robot = Robot(Path(home), _WINDOW)
        robot.services.settings.values.tips = False
        staged = {game: _staged(game) for game in rules.GAMES}
        for game, (match, _) in staged.items():
            robot.open(match)
            _save_still(robot, folder / f"{game}.jpg")
        robot.shell.home()
        _save_still(robot, folder / "home.jpg")
        open_editor(robot, map_file.built_in("merrow-isle"))
        _save_still(robot, folder / "editor.jpg")
        _save_film(list(_building(robot, *staged["boroughs"])), film)
        robot.close()
    total = sum(path.stat().st_size for path in folder.iterdir())
    print(f"{folder}: {total:,} bytes, of which the animation has {film.stat().st_size:,}")
    if film.stat().st_size > _LARGEST_FILM or total > _LARGEST_FOLDER:
        raise SystemExit(f"The limits are {_LARGEST_FOLDER:,} and {_LARGEST_FILM:,}.")


def _staged(game: str) -> tuple[Match, Move]:
    """A game of two people and a computer at its moment, and the move that comes next."""
    share, verb = _MOMENTS[game]
    latest: dict[str, object] = {"edition": len(registry.rule_set(game).editions)}
    names = "Ana", "Grandpa", ""
    match = staged_match(game, 3, seed=2, moves=10_000, computers=1, options=latest, names=names)
    steps, played = next(
        (steps, played)
        for steps, played in enumerate(match.history)
        if steps >= share * len(match.history)
        and played.seat == 0
        and played.step.moves[0].startswith(verb)
    )
    match.seek(steps)
    move = next(each for each in played.before.legal_moves() if str(each) == played.step.moves[0])
    return match.branch(), move


def _building(robot: Robot, match: Match, move: Move) -> Iterator[Image.Image]:
    """The frames in which a tile of Boroughs is picked up, carried and built."""
    assert isinstance(move, Buy)
    card, aside = Pick.behind(move), Spot(*robot.app.canvas.bounds.move(-380, 40).center)
    robot.open(match)
    robot.move_to(aside)
    robot.rest()
    yield from _glide(robot, card, 0.5)
    robot.press(card)
    yield from _linger(robot, 0.2)
    yield from _glide(robot, move, 0.9)
    yield from _linger(robot, 1)
    robot.release()
    yield from _glide(robot, aside, 0.5)
    yield from _linger(robot, 2.8)


def _glide(robot: Robot, target: Hashable, seconds: float) -> Iterator[Image.Image]:
    start, frames = pygame.Vector2(robot.stage.input.pointer), round(seconds / _FRAME_S)
    for frame in range(1, frames + 1):
        robot.move_to(Spot(*start.smoothstep(robot.place_of(target), frame / frames)))
        yield from _linger(robot, _FRAME_S)


def _linger(robot: Robot, seconds: float) -> Iterator[Image.Image]:
    """The system draws the pointer, so each frame is given one here."""
    for _ in range(round(seconds / _FRAME_S)):
        robot.send(dt=_FRAME_S)
        frame = _grab(robot)
        x, y = pygame.Vector2(robot.stage.input.pointer) * robot.stage.scale
        arrow = [(x + across, y + down) for across, down in _ARROW]
        ImageDraw.Draw(frame).polygon(arrow, fill="white", outline="black", width=2)
        yield frame.resize(_FILM, Image.Resampling.LANCZOS)


def _grab(robot: Robot) -> Image.Image:
    surface = robot.picture()
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


def _save_still(robot: Robot, path: Path) -> None:
    robot.rest()
    robot.wait(3)
    _grab(robot).resize(_STILL, Image.Resampling.LANCZOS).save(path, quality=85, optimize=True)


def _save_film(frames: list[Image.Image], path: Path) -> None:
    """With one palette and no dither, a frame need only store the pixels that have changed."""
    palette = frames[len(frames) // 2].quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=3)
    first, *rest = (each.quantize(palette=palette, dither=Image.Dither.NONE) for each in frames)
    first.save(path, save_all=True, append_images=rest, duration=_FRAME_S * 1000, loop=0)


if __name__ == "__main__":
    main()
