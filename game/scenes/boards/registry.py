"""The games that have a board, in the home screen's order. A new game adds one line."""

from game.scenes.boards import boroughs, powerlines, skygardens, townwright
from game.scenes.boards.box import GameBox

BOXES: dict[str, GameBox] = {
    "townwright": townwright.BOX,
    "skygardens": skygardens.BOX,
    "boroughs": boroughs.BOX,
    "powerlines": powerlines.BOX,
}
