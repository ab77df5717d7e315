"""One package for each game's board, all with the same skeleton."""
