"""The learnt value: one hidden layer, in whole numbers, so that every machine agrees on it."""

import gzip
import struct
from importlib import resources
from operator import mul
from typing import NamedTuple

import msgspec

from game.bots.expert.gauges import COARSEST, STAGES, Gauge, Glance, Panel

FILE = "expert.json.gz"
HIDDEN = 64
ONE = 1024
"""A weight of 1."""

_LANE = 32
_LANES = struct.Struct(f"<{HIDDEN}I")
_SIGNS = sum(1 << _LANE * (unit + 1) - 1 for unit in range(HIDDEN))
_OUTPUT_ONE = ONE * ONE * COARSEST


class Head(msgspec.Struct, frozen=True):
    """The output weights of one stage. Each list has one for every hidden unit, and a bias."""

    score: list[int]
    odds: list[int]
    slope: int
    """How much a lead in expected score adds to the odds."""


class Weights(msgspec.Struct, frozen=True):
    """What `expert.json.gz` holds."""

    command: str
    """The one that made them, with its seed."""

    rows: dict[str, list[list[int]]]
    """By gauge, a row for each knot of each kind."""

    heads: list[Head]
    confidence: float = 1.0
    """Multiplies the odds that players are shown. It is fitted on games between mixed levels."""

    @classmethod
    def of(cls, package: str) -> "Weights":
        """Read the weights that lie in a game's package."""
        packed = resources.files(package).joinpath(FILE).read_bytes()
        return msgspec.json.decode(gzip.decompress(packed), type=cls)

    @classmethod
    def blank(cls) -> "Weights":
        """Return weights that add nothing to a glance's points."""
        nothing = [0] * (HIDDEN + 1)
        return cls("", {}, [Head(nothing, nothing, 2 * ONE)] * STAGES)


class Estimate(NamedTuple):
    gain: float
    """What is still to be added to a glance's points, in spreads."""

    odds: float
    """The logarithm of the odds of winning, apart from what the expected score says."""

    slope: float


class Network:
    """A row of weights is packed into one long integer, so `sum` works out the hidden layer."""

    def __init__(self, panel: Panel, weights: Weights) -> None:
        self.confidence = weights.confidence
        self._heads = weights.heads
        self._rows = [row for each in panel.gauges for row in _rows(each, weights.rows[each.name])]

    def estimate(self, glance: Glance) -> Estimate:
        """Return what the network makes of one seat."""
        lanes = sum(map(self._rows.__getitem__, glance.readings), _SIGNS)
        # A lane's top bit stays set unless its sum is negative, so one mask rectifies them all.
        signs = lanes & _SIGNS
        rectified = lanes & (signs - (signs >> _LANE - 1))
        hidden = (*_LANES.unpack(rectified.to_bytes(_LANES.size, "little")), ONE * COARSEST)
        head = self._heads[glance.stage]
        gain, odds = sum(map(mul, hidden, head.score)), sum(map(mul, hidden, head.odds))
        return Estimate(gain / _OUTPUT_ONE, odds / _OUTPUT_ONE, head.slope / ONE)


def _rows(gauge: Gauge, knots: list[list[int]]) -> list[int]:
    """A packed row for each value of each kind, on straight lines between the knots."""
    assert len(knots) == gauge.kinds * gauge.knots, gauge.name
    packed, rows = list(map(_packed, knots)), []
    for kind in range(gauge.kinds):
        for place in range(gauge.size):
            knot, past = divmod(place, gauge.step)
            below = packed[kind * gauge.knots + knot]
            rise = packed[kind * gauge.knots + knot + 1] - below if past else 0
            rows.append(below * COARSEST + rise * (past * COARSEST // gauge.step))
    return rows


def _packed(row: list[int]) -> int:
    lifted = _LANES.pack(*[weight + (1 << _LANE - 1) for weight in row])
    return int.from_bytes(lifted, "little") - _SIGNS
