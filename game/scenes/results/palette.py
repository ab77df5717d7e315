"""The colours of the finale: a festival at dusk."""

SKY = ((0, "#2c377e"), (0.17, "#584899"), (0.3, "#a06aa8"), (0.44, "#f79c80"), (0.56, "#ffd696"))
WASH = (*SKY, (0.6, "#a8748e"), (0.75, "#63507a"), (1, "#45385f"))
"""It stands in while the sky and the hills are being painted."""
AFTERGLOW = "#fff0b8c8"
RAY = "#fff3c8"
STAR = "#ffffff"
HILLS = ("#d68c94", "#a8748e", "#755a82", "#54466e")
WINDOW = "#ffe08a"
HEADLINE, HEADLINE_SHADOW = "#fff6dc", "#261d58"
FIREWORKS = ("#ffd25e", "#8fe0ff", "#ffb0c8", "#a8f0c0")
CONFETTI = ("#ffd25e", "#ff8fa8", "#8fe0ff", "#fffaee", "#7fe0a8")
BUNTING = ("#e0563f", "#ffd25e", "#56b4e9", "#fffaee", "#3fb889")
CORD = "#fff3da"
PEDESTALS = ("#f2b63c", "#c9cbe0", "#d99a6c", "#a592bd")
"""Gold, silver, bronze, and stone for the rest."""
PARTS = ("#f6c98a", "#9ccdf2", "#a5dc9a", "#f4b0d0", "#c9b4f0", "#8fdcd0", "#ecdc78", "#c2c8d8")
"""For the parts of a score. They are light, so that any icon shows on them."""
MORNING = ((0, "#74bdea"), (0.17, "#c6e8f2"), (0.26, "#f3f8d8"))
CLOUD = "#ffffff"
SUNBEAM = "#fff8dc"
TOWN_SHADOW = "#1c103060"
