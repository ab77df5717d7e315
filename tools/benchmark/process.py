"""Runs the real program and prints figures. It is a process of its own, for a cold start."""

import sys
import threading
import time
from pathlib import Path

import pygame

from game import cli
from game.ui.life import SLEEP_AFTER_S

_SETTLE_S = 5
_IDLE_S = 10


def _time_idling(until_asleep: bool) -> None:
    """Prints the percentage of a core that the process uses while nobody touches it."""
    if until_asleep:
        time.sleep(_SETTLE_S)
        # This closes the recap, and is the last input.
        pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_ESCAPE, mod=0))
    for wait in (_SETTLE_S, SLEEP_AFTER_S - _IDLE_S)[: 1 + until_asleep]:
        time.sleep(wait)
        began = time.process_time()
        time.sleep(_IDLE_S)
        print(100 * (time.process_time() - began) / _IDLE_S)
    pygame.event.post(pygame.Event(pygame.QUIT))


def _note_first_frame() -> None:
    """Prints the moment at which the first frame has been shown."""

    class Watched(pygame.Window):
        def flip(self) -> None:
            super().flip()
            print(time.time())
            pygame.event.post(pygame.Event(pygame.QUIT))

    pygame.Window = Watched  # type: ignore[misc]


if __name__ == "__main__":
    if sys.argv[1] == "memory":
        from tools.benchmark import memory

        memory.print_peaks(sys.argv[2])
    elif sys.argv[1] == "saves":
        from tools.benchmark import memory

        memory.print_peak_of_listing()
    elif sys.argv[1] == "resume":
        from tools.benchmark import jumps

        if sys.argv[2:]:
            jumps.print_from_file(Path(sys.argv[2]))
        else:
            jumps.print_from_home()
    elif sys.argv[1] in ("idle", "watch"):
        threading.Thread(target=_time_idling, args=[sys.argv[1] == "idle"]).start()
        cli.main(sys.argv[2:])
    else:
        _note_first_frame()
        cli.main([])
