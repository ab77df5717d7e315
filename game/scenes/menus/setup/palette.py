"""The colours of the room in which a game is set up."""

from game.ui.draw import theme

WALL = ("#f3d9b4", "#e9c092")
STRIPE = "#ffffff1c"
WAINSCOT, MOULDING, TRIM = "#6f9c8c", "#5f8a7c", "#fff3da"
SKY = ("#8fcbee", "#fdf0c8")
HILLS = ("#a9cfa4", "#9cc868")
LEAVES = ("#e8922f", "#d9593f", "#e6b83c", "#8dbb45")
ROOFS = ("#d9593f", "#3f86c9", "#c9733a")
TABLE = ("#d9a465", "#b87c46")
TABLE_EDGE, JOINT, GRAIN = "#f0c98c", "#8a5a3440", "#8a5a3422"
HELPED = "#e4f1d8"
LIGHT = theme.Light(((0, WALL[0]), (1, WALL[1])), theme.INK, "#f3d9b4")
