"""The colours of the valley behind the menus: a summer morning."""

from game.ui.draw import theme

SKY = ("#8ccbf0", "#c4e5f4", "#fdf0cf", "#ffdca4")
LIGHT = theme.Light(
    ((0, SKY[0]), (0.2, SKY[1]), (0.4, SKY[2]), (0.55, SKY[3]), (0.68, "#b9d488"), (1, "#8cc060")),
    theme.INK,
    "#cfeaf860",
)
SUN, SUNLIGHT = "#fffdf0", "#fff3c4"
CLOUD = "#ffffff"
MOUNTAIN, SNOW = "#cfc0e0", "#fffaf4"
HILLS = ("#b5c9b0", "#b4d190", "#a3cd72")
FIELDS = ("#ecd078", "#c3d973", "#f0dc90", "#8fc466")
MEADOW, BANK = "#94c860", "#78b650"
LANE = "#f3e2b4"
RIVER = ("#8fdbe6", "#45a8d8")
SHORE = "#f0e2ae"
RIPPLE = "#ffffff88"
STONE, RAIL = "#e8c79c", "#6b4a3c"
LEAVES = ("#4f9e4c", "#6bb04a", "#3f8f58", "#8dbb45", "#5aa84f", "#f2a6c0")
ROOFS = ("#e0563f", "#3f86c9", "#e8922f", "#c2473f", "#8a5fc2")
