"""What a key means as a shortcut, in any keyboard layout."""

import pygame

_LAST_LATIN = 0x24F
_FIRST_WITHOUT_A_CHARACTER = 1 << 30


def is_shortcut(modifiers: int) -> bool:
    """Return whether Ctrl or Cmd is down, without Alt: on Windows the two type letters like ą."""
    command = modifiers & (pygame.KMOD_CTRL | pygame.KMOD_GUI)
    return bool(command) and not modifiers & (pygame.KMOD_ALT | pygame.KMOD_MODE)


def in_latin(event: pygame.Event) -> pygame.Event:
    """Return an event in which a letter of another script is the Latin one on the same key."""
    if event.type not in (pygame.KEYDOWN, pygame.KEYUP):
        return event
    scancode = event.dict.get("scancode", 0)
    foreign = not event.key or _LAST_LATIN < event.key < _FIRST_WITHOUT_A_CHARACTER
    if foreign and pygame.KSCAN_A <= scancode <= pygame.KSCAN_Z:
        latin = pygame.K_a + scancode - pygame.KSCAN_A
        return pygame.Event(event.type, event.dict | {"key": latin})
    return event
