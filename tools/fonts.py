"""Cuts Noto Sans CJK down to the Japanese and Chinese catalogues: `python -m tools.fonts`.

It needs the `fonts` dependency group, and Debian's package fonts-noto-cjk.
"""

import argparse
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

from game.rules.powerlines.mapmaker.local_names import vocabularies
from game.ui.text import fonts
from game.words.languages import LANGUAGES, Language
from tools import catalogues

_INDEX = {"NotoSansCJKjp": 0, "NotoSansCJKsc": 2}
"""Of each family, in Noto's collections."""
_PUNCTUATION = [*range(0x3000, 0x3012), *map(ord, " “”…—")]
_KANA = range(0x3041, 0x3100)
"""All of them, so that a name in kana is set in one font."""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--source", type=Path, default=Path("/usr/share/fonts/opentype/noto"))
    source = parser.parse_args().source
    for language in LANGUAGES.values():
        if not language.font:
            continue
        characters = _characters_of(language)
        for file in fonts.weights_of(language.font):
            collection = source / f"NotoSansCJK-{file.partition('-')[2]}.ttc"
            _cut(collection, _INDEX[language.font], characters, path := fonts.path_of(file))
            print(f"{path.name}: {len(characters)} characters, {path.stat().st_size // 1000} KB")


def _characters_of(language: Language) -> set[int]:
    words, source = [language.name], catalogues.source_of(language.code)
    for message in catalogues.read(source) if source.exists() else ():
        words += catalogues.forms_of(message.string)
    words.append(repr(vocabularies().get(language.code)))  # The names of made-up places.
    written = {ord(char) for char in "".join(words) if not char.isascii()}
    return written | {*_PUNCTUATION, *(_KANA if language.code == "ja" else ())}


def _cut(collection: Path, index: int, characters: set[int], target: Path) -> None:
    font = TTFont(collection, fontNumber=index, recalcTimestamp=False)
    # Without layout features, no other region's shapes come along. The names hold the licence.
    cutter = subset.Subsetter(subset.Options(layout_features=[], hinting=False, name_IDs=["*"]))
    cutter.populate(unicodes=characters)
    cutter.subset(font)
    font.save(target)


if __name__ == "__main__":
    main()
