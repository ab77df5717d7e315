"""Words for what is only drawn: the rows of a table, and the lines of a chart."""

from game.words.message import Message, Text
from game.words.phrases import separated


def labelled(label: Text, *values: Text) -> Message:
    """Return a sentence that gives some values under a label, leaving out the empty ones.

    >>> str(labelled("Ana", "10", "", "8 built"))
    'Ana: 10, 8 built.'
    """
    given = [each for each in values if each]
    # Translators: a row of a table as a screen reader says it, such as "Ana: 10, 8 built."
    return Message("{label}: {values}.", label=label, values=separated(given or ["–"]))
