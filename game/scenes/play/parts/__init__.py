"""What every table shows: the top bar, the players, the prompt, the log and the tray."""
