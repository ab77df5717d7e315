"""Renders the music and the ambience in sounds/ from the scores in pieces/. See docs/sound.md."""
