"""Measures frames, idling and start-up: `python -m tools.benchmark`.

It draws to SDL's dummy driver unless SDL_VIDEODRIVER names another.
"""
