"""Plays a screen reader's part on the bus, and prints what it met. Debian's Python runs it."""

import contextlib
import json
import time

import pyatspi
from gi.repository import GLib

announced, focused = [], []
desktop = pyatspi.Registry.getDesktop(0)


def eventually(look):
    for _ in range(1200):
        while GLib.MainContext.default().iteration(False):
            pass
        if found := look():
            return found
        time.sleep(0.05)
    raise SystemExit(f"Gave up waiting, having heard {announced} and {focused}")


def below(node):
    for child in filter(None, node):
        yield child
        yield from below(child)


def named(name, role, matches=str.__eq__):
    def look():
        nodes = below(desktop)
        with contextlib.suppress(GLib.GError):  # The screen has changed under the search.
            return [
                each for each in nodes if matches(each.name, name) and each.getRoleName() == role
            ]

    return eventually(look)[0]


def press(node):
    node.queryAction().doAction(0)


def is_checked(node):
    return node.getState().contains(pyatspi.STATE_CHECKED)


def on_focus(event):
    if event.detail1:
        focused.append(event.source.name)


pyatspi.Registry.registerEventListener(
    lambda event: announced.append(event.any_data), "object:announcement"
)
pyatspi.Registry.registerEventListener(on_focus, "object:state-changed:focused")

met = {"description": named("Boroughs", "push button").description}
named("Records", "push button").queryComponent().grabFocus()
eventually(lambda: "Records" in focused)
press(named("Boroughs", "push button"))
met["announced"] = eventually(lambda: [each for each in announced if "Boroughs" in each])
three = named("3", "radio button")
met["group"], met["checked before"] = three.parent.name, is_checked(three)
press(three)
eventually(lambda: is_checked(three))
field = named("Name of player 1", "entry")
met["field"] = field.queryText().getText(0, -1), field.description
press(named("More options", "push button"))
met["dialog"] = [each.name for each in below(named("Boroughs", "dialog"))]
press(named("Done", "push button"))
press(named("Let’s play", "push button"))
press(named("Got it", "push button"))
met["piece"] = named("Heavy Factory", "push button", str.startswith).name
print(json.dumps(met))
