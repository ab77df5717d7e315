"""The moves of Townwright and their notation."""

from collections.abc import Mapping
from dataclasses import dataclass

from game.rules.position import Move, UnreadableMove
from game.rules.townwright.cards import Front, Hand
from game.rules.townwright.market import CELLS, PAIRS, Pair
from game.rules.townwright.tokens import TOKENS, Token

_CELLS = {str(cell): cell for cell in CELLS}
_FRONTS = {str(front): front for front in Front}
_TOKEN_IDS = {str(token): token for token in TOKENS}


@dataclass(frozen=True, slots=True)
class Flip(Move):
    cell: int

    def __str__(self) -> str:
        return f"flip {self.cell}"


@dataclass(frozen=True, slots=True)
class Draw(Move):
    def __str__(self) -> str:
        return "draw"


@dataclass(frozen=True, slots=True)
class Take(Move):
    cells: Pair

    def __str__(self) -> str:
        return f"take {self.cells[0]} {self.cells[1]}"


@dataclass(frozen=True, slots=True)
class Pay(Move):
    cards: Hand

    def __str__(self) -> str:
        return " ".join(("pay", *self.cards))


@dataclass(frozen=True, slots=True)
class Choose(Move):
    token: Token

    def __str__(self) -> str:
        return f"token {self.token.id}"


@dataclass(frozen=True, slots=True)
class Pass(Move):
    def __str__(self) -> str:
        return "pass"


# Moves never change, so the common ones are made once.
DRAW = Draw()
FLIPS = {cell: Flip(cell) for cell in CELLS}
TAKES = {pair: Take(pair) for pair in PAIRS}
_COMMON = {str(move): move for move in (DRAW, *FLIPS.values(), *TAKES.values())}


def parse(text: str, tokens: Mapping[int, Token] = TOKENS) -> Move:
    """Return the move that a text spells, or raise UnreadableMove.

    >>> parse("take 0 1")
    Take(cells=(0, 1))
    """
    if text in _COMMON:
        return _COMMON[text]
    try:
        match text.split():
            case ["flip", cell]:
                return Flip(_CELLS[cell])
            case ["draw"]:
                return Draw()
            case ["take", first, second]:
                return Take((_CELLS[first], _CELLS[second]))
            case ["pay", *words] if words:
                return Pay(tuple([_FRONTS[word] for word in words]))
            case ["token", token]:
                return Choose(tokens[_TOKEN_IDS[token]])
            case ["pass"]:
                return Pass()
    except KeyError:
        raise UnreadableMove(text) from None
    raise UnreadableMove(text)
