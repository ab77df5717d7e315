"""The colours of what lives in every landscape."""

SHIRTS = ("#e0563f", "#3f86c9", "#f2b134", "#8a5fc2", "#fff3da", "#2f9e78")
CARS = ("#e0563f", "#3f86c9", "#f2b134", "#f4f4f0", "#7fb84a")
CLOUD = "#ffffff"
BIRD = "#5b4a55"
EARTH = ("#a8703f", "#7d4e30")
"""The layers under a town that is lifted out of its land."""
