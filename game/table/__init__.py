"""A match in progress, without pygame: seats, history, undo, saves and settings. Internal."""
