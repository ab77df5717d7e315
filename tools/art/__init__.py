"""Draws everything in `sprites/`. Run `python -m tools.art` after changing a drawing."""
