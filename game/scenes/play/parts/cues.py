"""What a table has to say to someone who is read to."""

from typing import Any

from pygame import FRect

from game.scenes.play.state import TableState
from game.scenes.play.words import Banner, Prompt
from game.ui.access.voice_cues import Cue, Manner, Secret
from game.ui.canvas import Canvas
from game.words.message import Message

# Translators: This is spoken in place of a hint that names a secret goal.
_SECRET_HINT = Message("Your hint is marked on the screen.")


def cue_prompt(
    canvas: Canvas, table: TableState[Any], rect: FRect, prompt: Prompt, hinting: bool
) -> None:
    """Have the prompt read. Its second line comes only once, unless it is a hint or a refusal."""
    title, detail = prompt.title, prompt.details[0] if prompt.details else ""
    # Whoever ends one round and begins the next is asked again.
    question = Cue(title, occasion=table.position.round)
    if hinting and table.curtain_lifted:
        words = title, detail, *(prompt.runner_up or ())
        canvas.secrets.append(Secret(("hint", table.person), rect, Message("Hint"), lambda: words))
        canvas.cues.append(Cue(_SECRET_HINT))
    elif prompt.refusal:
        canvas.cues += Cue(detail, Manner.URGENT), question
    elif prompt.idle:
        canvas.cues += Cue(title, Manner.ON_REQUEST), Cue(detail, Manner.ON_REQUEST)
    else:
        explains = hinting and (table.is_review or not table.directed)
        canvas.cues += question, Cue(detail, Manner.PLAIN if explains else Manner.DETAIL)


def cue_banner(canvas: Canvas, banner: Banner) -> None:
    """Have news and tips read. A ribbon that only names whose turn it is repeats the prompt."""
    if banner.detail or banner.important:
        canvas.cues += Cue(banner.title, Manner.NEWS), Cue(banner.detail, Manner.NEWS)
