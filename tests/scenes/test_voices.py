"""What the characters say, with the whole family listening."""

import re

from game.scenes.common.voices import LINES

RANKING = re.compile(r"\b(best|better|favourites?|than|in front|leads|ahead|behind)\b")


def test_no_line_about_a_person_ranks_them():
    lines = [line.id for voice in LINES.values() for some in voice.values() for line in some]
    personal = [line for line in lines if "{name}" in line]
    assert personal and not list(filter(RANKING.search, personal))
