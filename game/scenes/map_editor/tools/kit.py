"""All the tools, in the order of the toolbox."""

from game.scenes.map_editor import words
from game.scenes.map_editor.bench import Bench
from game.scenes.map_editor.tools.brushes import Forests, Mountains, Paint
from game.scenes.map_editor.tools.cities import Found, Move, Name
from game.scenes.map_editor.tools.eraser import Eraser
from game.scenes.map_editor.tools.links import Link
from game.scenes.map_editor.tools.pencils import Coast, Lake, River
from game.scenes.map_editor.tools.picture import Picture
from game.scenes.map_editor.tools.tool import Handle, Tool
from game.scenes.map_editor.typist import Typist
from game.words.message import Message, in_context

_KIT: dict[type[Tool], Handle] = {
    Found: Handle("city", in_context("map tool", "City"), "c"),
    Link: Handle("link", in_context("map tool", "Link"), "l"),
    Name: Handle("name", in_context("map tool", "Name"), "n"),
    Move: Handle("move", in_context("map tool", "Move"), "m"),
    Paint: Handle("regions", in_context("map tool", "Region"), "r"),
    Eraser: Handle("delete", Message("Delete"), "d"),
    Coast: Handle("coast", words.THINGS["land"], "o"),
    Lake: Handle("lake", words.THINGS["lakes"], "k"),
    River: Handle("river", words.THINGS["rivers"], "v"),
    Mountains: Handle("mountains", words.THINGS["mountains"], "u"),
    Forests: Handle("forests", words.THINGS["forests"], "f"),
    Picture: Handle("picture", in_context("map tool", "Picture"), "p"),
}


def tools_for(bench: Bench, typist: Typist) -> dict[str, Tool]:
    """Return one of each, by its id."""
    return {handle.id: kind(handle, bench, typist) for kind, handle in _KIT.items()}
