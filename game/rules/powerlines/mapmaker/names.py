"""English names for cities, regions and maps.

Each is made of two friendly words, so that no chance run of letters can spell something rude.
"""

from collections import Counter
from collections.abc import Collection, Sequence
from enum import Enum
from itertools import count

from game.rules.powerlines.mapmaker.local_names import vocabularies
from game.rules.powerlines.mapmaker.luck import Luck

_LONGEST = 8

_BEGINNINGS = """
Acorn Alder Amber Apple Ash Aspen Barley Bell Berry Birch Bram Briar Cedar Clay Clover Coral Crane
Daisy Dove Elder Elm Fair Fern Finch Flint Fox Glen Gold Hare Hay Hazel Heron Holly Honey Iris Ivy
Kings Lark Lily Linden Maple Marl May Merry Mill Mint Moon New Oak Olive Otter Owl Pear Pine Plum
Poppy Quill Rain Raven Reed Robin Rose Rowan Rye Sage Silver Sky Snow Stone Sun Swan Teal Thorn
Well Willow Wren Yew
""".split()  # noqa: SIM905

_REGIONS = """
Amber Bluebell Bramble Copper Emerald Golden Harvest Heather Juniper Lantern Misty Primrose Rainbow
Russet Saffron Silver Summer Sunny Thistle Whistling Windy
""".split()  # noqa: SIM905

_MASCOTS = """
Albatross Badger Curlew Dolphin Dormouse Falcon Firefly Hedgehog Kestrel Kingfisher Lapwing Lynx
Magpie Marten Narwhal Nightjar Osprey Otter Pelican Penguin Plover Porpoise Puffin Sandpiper
Seahorse Skylark Sparrow Squirrel Starfish Starling Tortoise Turtle Walrus
""".split()  # noqa: SIM905


class Setting(Enum):
    """What a place lies by, with the endings of its cities and the words for its regions."""

    HILLS = ("fell", "crag", "tor", "ridge", "peak"), ("Fells", "Peaks", "Hills")
    SEA = ("port", "bay", "haven", "cove", "quay"), ("Coast", "Shore", "Sands")
    RIVER = ("ford", "brook", "mere", "bank", "burn"), ("Vale", "Dales", "Valley")
    WOODS = ("wood", "holt", "grove", "den", "leaf"), ("Woods", "Forest", "Glades")
    FIELDS = ("by", "ton", "wick", "dale", "field", "stow", "bury"), ("Downs", "Fields", "Plain")

    def __init__(self, endings: tuple[str, ...], regions: tuple[str, ...]) -> None:
        self.endings, self.regions = endings, regions


def city_names(settings: Sequence[Setting], luck: Luck) -> list[str]:
    """Return a name for a city in each setting. No two begin with the same word."""
    beginnings = luck.sample(_BEGINNINGS, len(settings))
    return [
        luck.pick(_joined(beginning, setting) or _joined(beginning, Setting.FIELDS))
        for beginning, setting in zip(beginnings, settings, strict=True)
    ]


def region_names(settings: Sequence[Setting], luck: Luck) -> list[str]:
    """Return a name for a region in each setting."""
    words = zip(luck.sample(_REGIONS, len(settings)), settings, strict=True)
    return [f"{word} {luck.pick(setting.regions)}" for word, setting in words]


def map_name(titles: Sequence[str], luck: Luck) -> str:
    """Return a name that ends in one of some titles, such as Puffin Isle."""
    return f"{luck.pick(_MASCOTS)} {luck.pick(titles)}"


def fresh_name(taken: Collection[str], language: str = "en") -> str:
    """Return a name for a new city that differs from all that are taken, in any letter case."""
    if local := vocabularies().get(language):
        return local.fresh_name(taken)
    luck, used = Luck(len(taken)), {name.casefold() for name in taken}
    beginnings = luck.sample(_BEGINNINGS, len(_BEGINNINGS))
    begun = Counter(name[:3] for name in taken)
    beginnings.sort(key=lambda word: begun[word[:3]])
    choices = [_joined(beginning, Setting.FIELDS) for beginning in beginnings]
    names = [name for each in choices for name in luck.sample(each, len(each))]
    numbered = (f"{name} {n}" if n > 1 else name for n in count(1) for name in names)
    return next(name for name in numbered if name.casefold() not in used)


def _joined(beginning: str, setting: Setting) -> list[str]:
    """The names that fit a label, and have no letters at the join that would be read as one."""
    return [
        beginning + ending
        for ending in setting.endings
        if len(beginning + ending) <= _LONGEST
        and beginning[-1] != ending[0]
        and not beginning.endswith(ending)
        and beginning[-1] + ending[0] not in ("sh", "th", "ph")
    ]
