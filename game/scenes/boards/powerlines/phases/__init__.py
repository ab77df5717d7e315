"""One view for each phase: what it shows, and how gestures become its moves."""
