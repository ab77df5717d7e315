"""The finale of a game: the podium, the score sheet, the time-lapse and the postcards."""
