"""The screens outside a game: home, set-up, my games and records."""
