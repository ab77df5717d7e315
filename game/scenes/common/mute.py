"""The button that turns all sound off, and on again."""

from functools import partial
from typing import NamedTuple

from game.scenes.common.services import Services
from game.ui.access.controls import Action
from game.words.message import Message


class MuteButton(NamedTuple):
    glyph: str
    label: Message
    action: Action


def mute_button(services: Services) -> MuteButton:
    """Return the button as it stands now."""
    toggle = partial(_toggle, services)
    if services.settings.values.muted:
        return MuteButton("mute", Message("Turn the sound on"), toggle)
    return MuteButton("sound", Message("Turn the sound off"), toggle)


def _toggle(services: Services) -> None:
    services.settings.values.muted ^= True
    services.go.apply_settings()
