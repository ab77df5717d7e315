"""Names for made-up places in the other languages, from the words in local_names.toml."""

from collections import Counter
from collections.abc import Collection, Sequence
from functools import cache
from importlib import resources
from itertools import count

import msgspec

from game.rules.powerlines.map_values import fold
from game.rules.powerlines.mapmaker.luck import Luck


class Vocabulary(msgspec.Struct, frozen=True):
    """One language's words and patterns. A setting is a `Setting`'s name, in small letters."""

    stems: str
    qualities: list[str]
    mascots: list[str]
    cities: dict[str, list[str]]
    regions: dict[str, str]
    maps: dict[str, str]

    def city_names(self, settings: Sequence[str], luck: Luck) -> list[str]:
        """Return a different name for a city in each setting, and use the stems evenly."""
        stems, uses = self.stems.split(), Counter[str]()
        stems, called = luck.sample(stems, len(stems)), list[str]()
        for setting in settings:
            patterns = luck.sample(self.cities[setting], len(self.cities[setting]))
            stem, name = next(
                (stem, name)
                for stem in sorted(stems, key=uses.__getitem__)
                for pattern in patterns
                if (name := _filled(pattern, stem)) not in called
            )
            uses[stem] += 1
            called.append(name)
        return called

    def region_names(self, settings: Sequence[str], luck: Luck) -> list[str]:
        """Return a name for a region in each setting."""
        words = zip(luck.sample(self.qualities, len(settings)), settings, strict=True)
        return [_filled(self.regions[setting], word) for word, setting in words]

    def map_name(self, title: str, luck: Luck) -> str:
        """Return a name for a map whose kind of coast has this English title first."""
        return _filled(self.maps[title], luck.pick(self.mascots))

    def fresh_name(self, taken: Collection[str]) -> str:
        """Return a name for a new city that differs from all that are taken."""
        luck, used, stems = Luck(len(taken)), set(map(fold, taken)), self.stems.split()
        stems, patterns = luck.sample(stems, len(stems)), self.cities["fields"]
        stems.sort(key=lambda stem: sum(fold(stem) in name for name in used))
        names = [
            _filled(each, stem) for stem in stems for each in luck.sample(patterns, len(patterns))
        ]
        numbered = (f"{name} {n}" if n > 1 else name for n in count(1) for name in names)
        return next(name for name in numbered if fold(name) not in used)


@cache
def vocabularies() -> dict[str, Vocabulary]:
    """Return each language's, by its code. Any other language gets English names."""
    file = resources.files("game.rules.powerlines").joinpath("mapmaker", "local_names.toml")
    return msgspec.toml.decode(file.read_bytes(), type=dict[str, Vocabulary])


def _filled(pattern: str, word: str) -> str:
    """A word loses its capital within another."""
    within = pattern.partition("{}")[0][-1:].isalpha()
    return pattern.format(word.lower() if within else word)
