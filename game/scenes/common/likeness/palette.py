"""The colours of skin, hair and screens, and the tones that stand for them in the sprites."""

from game.ui.draw import theme

SKINS = {
    "tan": "#dfa074",
    "porcelain": "#fbdcc6",
    "fair": "#f5c7a3",
    "golden": "#edbe88",
    "olive": "#d2a577",
    "bronze": "#c07f52",
    "brown": "#9c6540",
    "deep": "#784a31",
}
HAIR = {
    "dark-brown": "#4a2a22",
    "black": "#262028",
    "brown": "#80522f",
    "ginger": "#c8622c",
    "blond": "#e6b85a",
    "grey": "#9d9aa0",
    "white": "#f1eeea",
    "purple": "#8659c4",
}
GLOWS = {"fuse": "#ffe08a", "bolt": "#fff07a", "echo": "#ffd0ec"}
_BLUSH = "#7a2f26"

SKIN, SKIN_SHADE = "#e0a075", "#c98764"
HAIR_PLAIN, HAIR_LIT, BROW = "#5a3a2a", "#7a604f", "#4a3020"
CLOTH, CLOTH_SHADE, CLOTH_DEEP = "#5aa84f", "#53954e", "#4a784e"
CLOTH_LIT, CLOTH_PALE = "#8ec27f", "#cbe2b9"
GLOW = "#aefcf0"


def dyes(cloth: str, skin: str = SKIN, hair: str = HAIR_PLAIN, glow: str = GLOW) -> dict[str, str]:
    """Return the colour that takes the place of each stand-in."""
    return {
        SKIN: skin,
        SKIN_SHADE: theme.mix(skin, _BLUSH, 0.24),
        HAIR_PLAIN: hair,
        HAIR_LIT: theme.lit(hair, 0.2),
        BROW: theme.shaded(hair, 0.25),
        CLOTH: cloth,
        CLOTH_SHADE: theme.shaded(cloth, 0.14),
        CLOTH_DEEP: theme.shaded(cloth, 0.34),
        CLOTH_LIT: theme.lit(cloth, 0.32),
        CLOTH_PALE: theme.lit(cloth, 0.7),
        GLOW: glow,
    }
