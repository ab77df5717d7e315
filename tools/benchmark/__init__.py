"""Measures frames, idling, start-up and thinking: `python -m tools.benchmark`.

It draws to SDL's dummy driver unless SDL_VIDEODRIVER names another.
"""
