"""The table that all games share. `BoardScene` holds one `GameView`."""
