"""The scores, and the files made from them. `python -m tools.music --check` measures the sound."""

import struct
from itertools import combinations

import msgspec
import pygame
import pytest

from game.rules import GAMES
from game.scenes.shell import HOME_PIECE
from game.ui.audio.music import file_of
from game.ui.draw import assets
from tools.installers import notices
from tools.music import score

PIECES = [HOME_PIECE, *GAMES]
MAJOR_SCALES = [{(key + step) % 12 for step in (0, 2, 4, 5, 7, 9, 11)} for key in range(12)]


@pytest.mark.parametrize("name", PIECES)
def test_a_file_loads_and_is_as_long_as_its_score(name):
    pygame.mixer.init()
    pygame.mixer.music.load(file_of(name))
    ogg = file_of(name).read_bytes()
    # The last page's header counts the frames.
    (frames,) = struct.unpack_from("<q", ogg, ogg.rindex(b"OggS\0\4") + 6)
    assert frames == score.read(name).frames >= 90 * score.RATE


@pytest.mark.parametrize("name", PIECES)
def test_a_piece_is_sparse_keeps_its_key_and_holds_no_clash(name):
    piece = score.read(name)
    notes = list(score.notes(piece))
    assert {note.voice for note in notes} == set(piece.voices) and piece.ambience
    assert len({note.start for note in notes}) < 2 * piece.frames / score.RATE
    assert any({note.pitch % 12 for note in notes} <= scale for scale in MAJOR_SCALES)
    assert [
        (one, other)
        for one, other in combinations(notes, 2)
        if abs(one.pitch - other.pitch) in (1, 13)
        and min(one.start + one.length, other.start + other.length) - max(one.start, other.start)
        > 1
    ] == []


def with_line(voice, line):
    section = {"chords": "F | C", voice: line}
    return msgspec.structs.replace(score.read("home"), form=["a"], sections={"a": section})


def test_a_line_is_spelt_from_its_chords():
    notes = score.notes(with_line("piano", "Bb4:1.5 -:.5 1+3:2"))
    assert [(note.pitch, note.start, note.length) for note in notes] == [
        *[(70, 0, 1.5), (41, 2, 2), (57, 2, 2)],
        *[(70, 4, 1.5), (48, 6, 2), (60, 6, 2)],
    ]


@pytest.mark.parametrize(
    ("voice", "line", "cause"),
    [
        ("piano", "C4:3", "does not have 4 beats"),
        ("piano", "H4:4", "'H4' is not a note"),
        ("piano", "1:4 | 1:4 | 1:4", "3 bars to 2 chords"),
        ("kazoo", "C4:4", "'kazoo' is not defined"),
    ],
)
def test_a_slip_in_a_score_is_named(voice, line, cause):
    with pytest.raises(score.ScoreError, match=cause):
        list(score.notes(with_line(voice, line)))


def test_the_music_is_small_and_ships_with_the_notice_of_its_samples(monkeypatch):
    assert sum(file.stat().st_size for file in assets.SOUNDS.iterdir()) < 4_000_000
    monkeypatch.setattr(notices, "_packages", lambda modules: ())
    assert "S. Christian Collins" in notices.compose(modules=[], libraries=[])
