"""The rulebook in the program. Its text is the manual's page, docs/rules/GAME.md."""
