"""Finds the words that do not fit, on the screen and within pictures, and names their English."""

import sys
from itertools import combinations
from pathlib import Path

from pygame import FRect

from game.ui.canvas import Canvas
from game.ui.text import fonts, typography
from game.words import catalogue
from game.words.message import Message, Span, parts, plain

_KIT = "canvas.py", "misfits.py", "buttons.py", "switches.py", "memo.py", "cache.py"


class Misfits:
    def __init__(self, monkeypatch):
        self.screen = ""
        self.found = {}
        self._texts, self._drawn_by = set(), {}
        self._watch(monkeypatch, Canvas, "panel", self._on_panel)
        self._watch(monkeypatch, Canvas, "paper", self._on_paper)
        self._watch(monkeypatch, Canvas, "text", self._on_text)
        self._watch(monkeypatch, Canvas, "paragraph", self._on_paragraph)
        self._watch(monkeypatch, Canvas, "shortened", self._on_shortened)
        self._watch(monkeypatch, Canvas, "flatten", lambda _, canvas: self.look_at(canvas))
        self._watch(monkeypatch, typography, "parts", lambda _, text: self._texts.add(text))

    def look_at(self, canvas):
        """Check a finished screen or picture."""
        labels = [label for label in canvas.labels if plain(label.text).strip()]
        for label in labels:
            if not canvas.bounds.inflate(2, 4).contains(label.rect):
                self._note("runs off the edge", label.text)
            for typeface, run in fonts.runs(plain(label.text), "regular"):
                if not all(fonts.covers(typeface.file, char) for char in run):
                    self._note("shows a box", label.text)
        for one, other in combinations(labels, 2):
            if one.rect.inflate(-1, -1).colliderect(other.rect):
                self._note("overlap", one.text, other.text)

    def report(self):
        """Return each fault with its language and screen, and its lines with their English."""
        return "\n".join(sorted(self.found.values()))

    def _watch(self, monkeypatch, owner, name, notice):
        real = getattr(owner, name)

        def watched(*args, **kwargs):
            notice(result := real(*args, **kwargs), *args, **kwargs)
            return result

        monkeypatch.setattr(owner, name, watched)

    def _on_panel(self, _, canvas, rect, fill, *rest, **more):
        # A thin one is a rule or a button's shine, and no ground for words.
        if fill and rect.h >= 16 and canvas.bounds != rect:
            vars(canvas).setdefault("panels", []).append(FRect(rect))

    def _on_paper(self, _, canvas, rect, *rest, **more):
        # Words may reach onto its lip.
        for ground in (rect.move(0, 3), rect):
            self._on_panel(None, canvas, ground, fill=True)

    def _on_text(self, rect, canvas, words, at, style, align="left", room=None):
        if canvas.labels and canvas.labels[-1].stamp is canvas.stamps[-1]:
            label = canvas.labels[-1]
            self._drawn_by[words] = self._drawn_by[label.text] = _caller()
            if label.shortened:
                self._note("cut short", words)
        inward = {"left": 2, "centre": 0, "right": -2}[align]
        panel = _panel_at(canvas, at[0] + inward, at[1])
        if panel and (rect.left < panel.left - 1 or rect.right > panel.right + 1):
            self._note("too wide", words)

    def _on_paragraph(self, bottom, canvas, words, rect, style, align="left"):
        self._drawn_by[words] = _caller()
        panel = _panel_at(canvas, rect.centerx, rect.top + style.line_height / 2)
        if panel and not canvas.clip and bottom > panel.bottom + 2:
            self._note("too tall", words)

    def _on_shortened(self, shown, canvas, words, style, room):
        if shown != parts(words):
            self._drawn_by[words] = _caller()
            self._note("cut short", words)

    def _note(self, fault, *texts):
        # The same words with other figures are the same fault.
        gists = ("".join(filter(str.isalpha, plain(text))) for text in texts)
        if (key := (fault, code := catalogue.language().code, *gists)) not in self.found:
            lines = (
                f"\n    {plain(text)!r} ({_place(self._drawn_by.get(text))}) "
                f"from {self._english(text)}"
                for text in texts
            )
            self.found[key] = f"{code}, {self.screen}: {fault}{''.join(lines)}"

    def _english(self, text):
        """A wrapped line is found again among the texts that were measured."""
        if ids := _ids_in(text):
            return ids
        line = plain(text).strip(" …-")
        holders = (each for each in self._texts if line in plain(each) and _ids_in(each))
        return _ids_in(min(holders, key=lambda each: len(plain(each)), default=""))


def _ids_in(text):
    match text:
        case Message():
            return [text.id, *_ids_in(tuple(value for _, value in text._key[3]))]
        case Span(words):
            return _ids_in(words)
        case tuple():
            return [id for part in text for id in _ids_in(part)]
    return []


def _panel_at(canvas, x, y):
    panels = reversed(vars(canvas).get("panels", ()))
    return next((panel for panel in panels if panel.collidepoint(x, y)), None)


def _caller():
    frame = sys._getframe()
    while frame.f_code.co_filename.endswith(_KIT):
        frame = frame.f_back
    return frame.f_code.co_filename, frame.f_lineno


def _place(caller):
    return caller and f"{'/'.join(Path(caller[0]).parts[-3:])}:{caller[1]}"
