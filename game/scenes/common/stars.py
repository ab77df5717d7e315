"""A town's stars, as every screen shows them."""

from game.table.journey.progress import Earned
from game.words.message import Icon, Message

STAR = Icon("journey/star", Message("star"))
UNAIDED_STAR = Icon("journey/star-unaided", Message("unaided star"))
NO_STAR = Icon("journey/star-empty", Message("no star yet"))
KEY = Message("{star} is a star won with no help", star=UNAIDED_STAR)
WITH_HELP = Message(
    "Every star counts! With no help, it becomes a medal: {star}", star=UNAIDED_STAR.silent
)


def stars_of(earned: Earned) -> tuple[Icon, ...]:
    """Return the icons of a town's three stars."""
    return tuple(
        UNAIDED_STAR if number in earned.unaided else STAR if number in earned.stars else NO_STAR
        for number in (1, 2, 3)
    )
