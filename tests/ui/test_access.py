"""The tree that a screen reader is given, and what it may ask in return."""

import sys

import pygame
import pytest
from pygame import FRect

from game.ui import widgets
from game.ui.access.controls import Control, Deed, Role, Slide
from game.ui.access.nodes import Nodes
from game.ui.access.reading import said
from game.ui.access.tree import request
from game.ui.app import App
from game.ui.stage import Scene
from game.ui.text import styles
from game.ui.text.glyphs import glyph_icon
from game.ui.text.line_edit import LineEdit
from game.ui.text.tooltip import Row, Tooltip
from game.ui.widgets.scroll import Scroll
from game.words.message import Icon, Message, spoken

LONG = "A paragraph that is too long for one line of its room."


class Form(Scene):
    def __init__(self, stage):
        super().__init__(stage)
        self.pressed, self.size, self.on, self.level, self.lead = 0, "S", False, 2, ""
        self.name, self.bid, self.scroll = LineEdit("Zoë", 5), LineEdit("42", 3), Scroll("page")

    def draw(self, canvas):
        def row(number):
            return FRect(10, 10 + 44 * number, 200, 40)

        def setter(field):
            return lambda value: setattr(self, field, value)

        canvas.lead = self.lead
        canvas.text("Ana", (10, 20), styles.BODY)
        canvas.text("12", (100, 20), styles.BODY)
        widgets.button(canvas, "go", row(1), "Go", self.press, tip="Sets off")
        widgets.button(canvas, "stop", row(2), "Stop", None, tip="Nothing is running")
        sizes = [("S", "Small"), ("L", "Large")]
        widgets.choice(canvas, "size", row(3), sizes, self.size, setter("size"), "Size")
        widgets.switch(canvas, "lamp", row(4), "Lamp", self.on, setter("on"))
        widgets.text_field(canvas, "name", row(5), self.name, "Name", "")
        widgets.text_field(canvas, "bid", row(6), self.bid, "Bid", "", masked=True)
        slide = Slide(self.level, 9, setter("level"))
        canvas.add(Control("level", row(7), Role.SLIDER, "Level", slide=slide))
        card = Tooltip("Mill", (Row("Grinds corn", "+2"),))
        canvas.add(Control("mill", row(8), Role.PIECE, "Mill", tip=lambda: card))
        with self.scroll.view(canvas, FRect(300, 10, 150, 100), 900) as room:
            canvas.paragraph(LONG, room.move(0, 700), styles.BODY)
        with canvas.titled("The form", FRect(500, 10, 100, 30)):
            canvas.text("Form", (500, 20), styles.BODY)

    def press(self):
        self.pressed += 1


@pytest.fixture
def app():
    app = App("Test", (1280, 650))
    app.stage.push(Form(app.stage))
    app.frame((), 0)
    yield app
    app.close()


def ask(app, *wish):
    app.frame([request(*wish)], 0)


def press(app, key, modifiers=0):
    kinds = pygame.KEYDOWN, pygame.KEYUP
    app.frame([pygame.Event(kind, key=key, mod=modifiers) for kind in kinds], 0)
    return app.stage.tree().focus.name


def test_the_tree_has_controls_and_text_in_reading_order_with_their_states(app):
    tree = app.stage.tree()
    assert (tree.title, tree.dialog, tree.focus) == ("The form", False, None)
    assert [(n.name, n.value, n.chosen, n.disabled, n.description) for n in tree.nodes] == [
        ("The form", "", None, False, ""),
        ("Ana, 12", "", None, False, ""),
        ("Go", "", None, False, "Sets off"),
        ("Stop", "", None, True, "Nothing is running"),
        ("Small", "", True, False, ""),
        ("Large", "", False, False, ""),
        ("Lamp", "", False, False, ""),
        ("Name", "Zoë", None, False, ""),
        ("Bid", "••", None, False, ""),
        ("Level", "", None, False, ""),
        ("Mill", "", None, False, "+2 Grinds corn"),
        ("Page", "", None, False, ""),
        (LONG, "", None, False, ""),
    ]
    assert tree.named("Large").group == "Size"


def test_icons_that_only_adorn_or_repeat_are_not_said():
    coin = Icon("icons/cash", Message("money"))
    assert said((glyph_icon("plus"), " ", "Someone new")) == "Someone new"
    assert said((glyph_icon("plus"), "5")) == "plus 5"
    assert said((coin, " Money")) == "Money"
    assert said(("Pay ", coin, "3")) == "Pay money 3"


def test_requests_do_what_the_keyboard_would(app):
    form = app.stage.top
    for key in ("go", "stop", ("size", "L"), "lamp", "gone"):
        ask(app, Deed.CLICK, key)
    assert (form.pressed, form.size, form.on) == (1, "L", True)
    assert app.stage.input.attention.pressed is None
    ask(app, Deed.SET_VALUE, "name", "Grand\npa")
    ask(app, Deed.SET_VALUE, "level", "7")
    ask(app, Deed.SET_VALUE, "level", "nan")
    press(app, pygame.K_LEFT)
    assert (form.name.value, form.level) == ("Grand", 6)
    top = app.stage.tree().named(LONG).box[1]
    ask(app, Deed.SCROLL_DOWN, ("page", "content"))
    assert app.stage.tree().named(LONG).box[1] == pytest.approx(top - 85)


def test_a_scene_may_turn_a_request_away_like_any_press(app):
    app.stage.top.allows_press = lambda control: False
    ask(app, Deed.CLICK, "go")
    assert app.stage.top.pressed == 0


def test_reading_on_passes_through_everything_and_brings_it_into_view(app):
    names = [node.name for node in app.stage.tree().nodes if node.role is not Role.VIEW]
    assert [press(app, pygame.K_DOWN, pygame.KMOD_CTRL) for _ in names] == names
    assert app.stage.tree().focus.box[1] < 110
    assert press(app, pygame.K_DOWN, pygame.KMOD_CTRL) == LONG
    assert press(app, pygame.K_UP, pygame.KMOD_CTRL) == "Mill"


def test_tab_goes_on_from_the_text_that_was_read(app):
    ask(app, Deed.FOCUS, app.stage.tree().named("Ana, 12").key)
    assert press(app, pygame.K_RETURN) == "Ana, 12"
    assert press(app, pygame.K_TAB) == "Go"
    assert app.stage.top.pressed == 0


def test_a_screen_is_announced_as_it_comes_up_and_its_lead_as_it_changes(app):
    heard = []
    app.stage.listeners.append(lambda words, urgent: heard.append(spoken(words)))
    app.stage.push(form := Form(app.stage))
    for form.lead in ("", "That name is taken.", "That name is taken."):
        app.stage.compose()
    assert heard == ["The form", "That name is taken."]


def test_a_control_keeps_its_number_until_the_scene_changes(app):
    nodes = Nodes("Test")

    def numbers():
        update = nodes.update(app.stage.tree(), 1, [(0, "Hello", False)])
        return {node.label or node.value: number for number, node in update.nodes}

    first = numbers()
    ask(app, Deed.CLICK, "lamp")
    assert numbers() == first
    nodes.start_page()
    assert {name for name, n in numbers().items() if n == first[name]} == {"Test", "Hello"}


def test_a_focus_that_is_nowhere_is_not_heard_until_it_comes_back(app):
    nodes = Nodes("Test")

    def focus():
        update = nodes.update(app.stage.tree(), 1, ())
        assert len(dict(update.nodes)) == len(update.nodes)
        return update.focus, dict(update.nodes)[update.focus].label

    assert focus()[1] == "The form"
    ask(app, Deed.FOCUS, "go")
    first = focus()
    app.stage.input.focus_next(None)
    assert focus() == focus() == first
    ask(app, Deed.FOCUS, "go")
    assert focus()[0] != first[0] and focus()[1] == "Go"


def test_a_disabled_button_says_so_where_its_state_is_lost(app):
    made = [node for _, node in Nodes("Test").update(app.stage.tree(), 1, ()).nodes]
    name = "Stop, unavailable" if sys.platform == "linux" else "Stop"
    assert [node.label for node in made if node.is_disabled] == [name]


class Panic(BaseException):
    """As the library's own are."""


@pytest.fixture
def adapter(app, monkeypatch):
    """Stands for the system's, which would go looking for a bus."""

    class Adapter:
        def __init__(self, window, post):
            Adapter.post, Adapter.sent = staticmethod(post), []

        def send(self, update):
            self.sent.append(update)

        def follow_window(self, focused):
            pass

    monkeypatch.setattr("game.ui.access.adapters.Adapter", Adapter)
    app.screen_reader.connect()
    return Adapter


def test_nothing_is_worked_out_unless_a_reader_listens(app, adapter):
    def sent_after_a_change():
        app.stage.refresh()
        app.frame((), 1)
        return len(adapter.sent)

    assert sent_after_a_change() == 0
    assert "stops" not in vars(app.stage.input._targets)
    adapter.post(True)
    assert sent_after_a_change() == 1
    app.frame((), 1)
    adapter.post(False)
    assert sent_after_a_change() == 1


def test_a_panic_is_logged_once_and_the_game_goes_on(app, adapter, caplog):
    def panic(self, update):
        raise Panic

    adapter.send = panic
    adapter.post(True)
    for _ in range(2):
        app.frame([request(Deed.CLICK, "go")], 1)
    assert (app.stage.top.pressed, len(caplog.records)) == (2, 1)


def test_the_game_goes_on_without_the_library(app, monkeypatch, caplog):
    monkeypatch.setitem(sys.modules, "accesskit", None)
    monkeypatch.delitem(sys.modules, "game.ui.access.adapters", raising=False)
    app.screen_reader.connect()
    ask(app, Deed.CLICK, "go")
    assert app.stage.top.pressed == 1
    assert "accesskit" in caplog.text
