"""Write the sprites, or a contact sheet of them."""

import argparse
from pathlib import Path

import pygame

from tools.art.catalogue import all_sprites
from tools.art.sheet import contact_sheet

SPRITES = Path(__file__).resolve().parents[2] / "sprites"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.art", description=__doc__)
    parser.add_argument("--sheet", metavar="FILE.png", help="write a contact sheet instead")
    parser.add_argument("--width", type=int, default=120, help="pixels per sprite on the sheet")
    parser.add_argument("--only", default="", metavar="PREFIX", help="for example, boroughs/")
    options = parser.parse_args()

    sprites = [sprite for sprite in all_sprites() if sprite.name.startswith(options.only)]
    if not sprites:
        parser.error(f"no sprite's name starts with {options.only!r}")
    if options.width < 8:
        parser.error("--width must be at least 8")
    if options.sheet:
        pygame.image.save(contact_sheet(sprites, width=options.width), options.sheet)
        return
    for sprite in sprites:
        file = SPRITES / f"{sprite.name}.svg"
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(sprite.text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
