"""The parts that a person can choose from, each with the id that profiles store and its name."""

import random
from collections.abc import Mapping
from typing import NamedTuple

from game.table.looks import Look
from game.words.message import Message, in_context


class Feature(NamedTuple):
    label: Message
    parts: Mapping[str, Message]


FEATURES = {
    "age": Feature(
        Message("Age"),
        {
            "adult": Message("Grown-up"),
            "little": Message("Small child"),
            "child": Message("Child"),
            "teen": Message("Teenager"),
            "middle": Message("Middle-aged"),
            "elder": Message("Grandparent"),
        },
    ),
    "skin": Feature(
        Message("Skin"),
        {
            "tan": Message("Tan skin"),
            "porcelain": Message("Very fair skin"),
            "fair": Message("Fair skin"),
            "golden": Message("Golden skin"),
            "olive": Message("Olive skin"),
            "bronze": Message("Bronze skin"),
            "brown": Message("Brown skin"),
            "deep": Message("Deep brown skin"),
        },
    ),
    "hair": Feature(
        Message("Hair"),
        {
            "short": Message("Short hair"),
            "tousled": Message("Tousled hair"),
            "curls": Message("Curls"),
            "afro": Message("Afro"),
            "bob": in_context("hair style", "Bob"),
            "long": Message("Long hair"),
            "waves": Message("Long waves"),
            "bun": in_context("hair style", "Bun"),
            "bunches": in_context("hair style", "Bunches"),
            "plaits": Message("Plaits"),
            "locs": Message("Locs"),
            "cropped": Message("Cropped hair"),
            "balding": Message("Bald on top"),
            "bald": Message("No hair"),
        },
    ),
    "hair_colour": Feature(
        Message("Hair colour"),
        {
            "dark-brown": Message("Dark brown hair"),
            "black": Message("Black hair"),
            "brown": Message("Brown hair"),
            "ginger": Message("Ginger hair"),
            "blond": Message("Blond hair"),
            "grey": Message("Grey hair"),
            "white": Message("White hair"),
            "purple": Message("Purple hair"),
        },
    ),
    "beard": Feature(
        Message("Beard"),
        {
            "none": Message("No beard"),
            "stubble": Message("Stubble"),
            "moustache": Message("Moustache"),
            "goatee": Message("Goatee"),
            "full": Message("Full beard"),
            "long": Message("Long beard"),
        },
    ),
    "glasses": Feature(
        Message("Glasses"),
        {
            "none": Message("No glasses"),
            "round": Message("Round glasses"),
            "square": Message("Square glasses"),
            "winged": Message("Winged glasses"),
            "reading": Message("Reading glasses"),
            "tinted": Message("Tinted glasses"),
        },
    ),
    "covering": Feature(
        Message("Headwear"),
        {
            "none": Message("Nothing on the head"),
            "hijab": Message("Hijab"),
            "turban": Message("Turban"),
            "patka": Message("Patka"),
            "kippah": Message("Kippah"),
            "kufi": Message("Kufi"),
            "headscarf": Message("Headscarf"),
            "headwrap": Message("Head wrap"),
            "cap": in_context("headwear", "Cap"),
            "flat-cap": Message("Flat cap"),
            "woolly": Message("Woolly hat"),
            "bow": in_context("headwear", "Bow"),
        },
    ),
}
"""By the field of `Look` that each fills."""

GUESTS = {
    "orange": Look(skin="tan", hair="bob"),
    "sky": Look(age="teen", skin="bronze", hair="curls", hair_colour="black"),
    "green": Look(skin="fair", hair="tousled", hair_colour="ginger"),
    "red": Look(skin="golden", hair_colour="brown", glasses="round", covering="woolly"),
    "pink": Look(skin="golden", hair="bun", hair_colour="black"),
    "blue": Look(skin="brown", hair="afro", hair_colour="black"),
}
"""The face of whoever has no profile, by their seat's colour."""

_YOUNG = ("little", "child", "teen")
_SELDOM = 0.3


def part_of(look: Look, feature: str) -> str:
    """Return the id of the part that is drawn for a feature."""
    wanted, known = str(getattr(look, feature)), FEATURES[feature].parts
    return wanted if wanted in known else next(iter(known))


def surprise(rng: random.Random) -> Look:
    """Return a likely face: no child has a beard, and most heads are bare."""
    chosen = {name: rng.choice(list(feature.parts)) for name, feature in FEATURES.items()}
    for extra in ("beard", "glasses", "covering"):
        if rng.random() > _SELDOM:
            chosen[extra] = "none"
    if chosen["age"] in _YOUNG or chosen["covering"] in ("hijab", "headscarf", "headwrap", "bow"):
        chosen["beard"] = "none"
    if chosen["age"] in _YOUNG and chosen["hair"] == "balding":
        chosen["hair"] = "short"
    if (chosen["hair_colour"] in ("grey", "white")) != (chosen["age"] == "elder"):
        chosen["hair_colour"] = "white" if chosen["age"] == "elder" else "black"
    return Look(**chosen)
