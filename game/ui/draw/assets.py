"""Finds the art, fonts, music and rulebooks, in a checkout, an installed wheel or a frozen app."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parents[2]
_ROOT = _PACKAGE / "_assets" if (_PACKAGE / "_assets").is_dir() else _PACKAGE.parent

SPRITES = _ROOT / "sprites"
FONTS = _ROOT / "fonts"
SOUNDS = _ROOT / "sounds"
RULEBOOKS = _ROOT / "docs" / "rules"
