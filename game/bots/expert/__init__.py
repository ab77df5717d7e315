"""The Expert: a value that was learnt by self-play, and the search that looks ahead with it."""
