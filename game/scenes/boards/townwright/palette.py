"""Townwright's own colours."""

RESOURCE_TINTS = {
    "community": "#f3c0ae",
    "ecology": "#b7dab2",
    "economy": "#b1cfe4",
    "energy": "#f9dd96",
    "industry": "#c5c9c6",
    "ingenuity": "#d6c2e3",
}


RIVAL_MARK = "#e3ebee"
PASSED_OVER = "#112a3148"
SKY = "#cfe9ec"
SHADE = "#7f9b9e"
HALO = "#ffffff40"
TOKEN_INK = "#0b6a64"
EMPTY_HAND = "#b9cfd030"
CARD_BENEATH = "#c9c2ae"
COLUMN = "#efe5cb"
PILE_BOTTOM = "#b9b3a0"
PILE_MIDDLE = "#ddd6c2"
EMPTY_PILE = "#b9cfd060"
COVER_TINT = "#f5d9a8"
