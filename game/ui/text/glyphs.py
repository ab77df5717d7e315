"""The small signs that every screen uses. In a line, a glyph takes the colour of the text."""

from functools import cache

from game.words.message import Icon, Message, in_context

_WORDS = {
    "bin": Message("bin"),
    "check": Message("tick"),
    "close": Message("Close"),
    "computer": Message("computer"),
    "dice": Message("dice"),
    "down": Message("down"),
    "eye": Message("eye"),
    "fit": Message("Fit to the window"),
    "flag": Message("flag"),
    "folder": Message("folder"),
    "hint": Message("Hint"),
    "hush": Message("Stop reading"),
    "speak": Message("Hear it again"),
    "left": in_context("direction", "left"),
    "lock": Message("lock"),
    "log": Message("Log"),
    "home": Message("Home screen"),
    "menu": Message("Menu"),
    "mute": Message("Sound off"),
    "picture": Message("picture"),
    "play": in_context("playback", "Play"),
    "sound": Message("Sound on"),
    "minus": Message("minus"),
    "pencil": Message("pencil"),
    "person": Message("person"),
    "plus": Message("plus"),
    "redo": Message("Redo"),
    "right": in_context("direction", "right"),
    "rules": Message("Rules"),
    "undo": Message("Undo"),
    "up": Message("up"),
}

GLOBE = Icon("glyphs/globe", "")
WARNING = Icon("icons/warning", Message("warning"))


@cache
def glyph_icon(name: str) -> Icon:
    """Return a file of sprites/glyphs/ as an icon."""
    return Icon(f"glyphs/{name}", _WORDS[name])
