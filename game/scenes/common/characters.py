"""How the six computer characters introduce themselves."""

from game.bots.characters import Character
from game.table.seats import Colour
from game.words.message import Message

TAGLINES: dict[Character, Message] = {
    "dot": Message("Just happy to be building."),
    "fuse": Message("Spends it all, right now."),
    "bolt": Message("Races you to the finish."),
    "cog": Message("Counts every coin. Twice."),
    "echo": Message("Likes your plan. Borrows it."),
    "ada": Message("Three turns ahead, politely."),
}

FAVOURITE_COLOURS: dict[Character, Colour] = {
    "dot": "green",
    "fuse": "red",
    "bolt": "orange",
    "cog": "blue",
    "echo": "pink",
    "ada": "sky",
}
"""Each one's head keeps this colour, whichever seat they take."""
