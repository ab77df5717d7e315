"""All that a player reads or hears is a `Message`. docs/development.md has the rules. Internal."""
