"""Self-play and study by turns, with a checkpoint from which a run that was stopped goes on."""

import pickle
import subprocess
import sys
from dataclasses import dataclass, field
from pathlib import Path

import msgspec
import numpy as np

from game import rules
from game.bots.registry import expertise_for
from game.rules import registry
from tools.expert.learner import Experience, Learner
from tools.expert.selfplay import Games
from tools.expert.storing import store

_GAMES = 100
"""Between two spells of study."""

_MOST_SPELLS = 60
"""Whose games are studied again with the latest."""

_RATE, _LAST_RATE = 3e-3, 6e-4
_STRIDES = 20
_CHECKPOINT_EVERY = 5


@dataclass
class Progress:
    learner: Learner
    rng: np.random.Generator
    spells: int = 0
    past: list[Experience] = field(default_factory=list)


def train(game: str, games: int, seed: int, checkpoint: Path) -> None:
    """Learn from so many games in all, and store the weights in the game's package."""
    expertise = expertise_for(rules.start(game, registry.rule_set(game).players[-1]))
    rng = np.random.default_rng(seed)
    now = Progress(Learner(expertise.panel, rng), rng)
    if checkpoint.exists():
        now = pickle.loads(checkpoint.read_bytes())
    command = f"python -m tools.expert train {game} --games {games} --seed {seed}"
    worker = [sys.executable, "-m", "tools.expert.selfplay", game]
    with subprocess.Popen(worker, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as player:
        assert player.stdin and player.stdout
        while (done := now.spells * _GAMES) < games:
            weights = msgspec.json.encode(now.learner.export(command)) if done else None
            seeds = [f"training/{seed}/{done + number}" for number in range(_GAMES)]
            pickle.dump((weights, seeds), player.stdin)
            player.stdin.flush()
            played = Games(**pickle.load(player.stdout))
            now.past.append(Experience.of(played, expertise.panel, expertise.spread))
            now.spells += 1
            error = _study(now, _RATE + (_LAST_RATE - _RATE) * done / games)

            if now.spells % _CHECKPOINT_EVERY == 0 or done + _GAMES >= games:
                _keep(now, checkpoint)
            store(game, now.learner.export(command))
            print(f"{done + _GAMES} games: error {error**0.5:.3f} spreads", flush=True)
        pickle.dump(None, player.stdin)


def _study(now: Progress, rate: float) -> float:
    """The oldest quarter of all games is forgotten. At first, only the results are trusted."""
    now.past = now.past[-min(3 + 3 * now.spells // 4, _MOST_SPELLS) :]
    if now.spells % _CHECKPOINT_EVERY == 1:
        now.learner.revive(now.rng)
    games, error = Experience.joined(now.past), 0.0
    for again in range(max(1, 6 - now.spells // 4)):
        strides = min(_STRIDES, 2 * now.spells - 2 + again)
        targets = games.returns(now.learner.estimates(games.batch), strides)
        error = now.learner.study(games.batch, targets, rate, now.rng)
    return error


def _keep(now: Progress, checkpoint: Path) -> None:
    checkpoint.parent.mkdir(parents=True, exist_ok=True)
    whole = checkpoint.with_suffix(".part")
    whole.write_bytes(pickle.dumps(now))
    whole.replace(checkpoint)
