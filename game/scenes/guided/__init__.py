"""Lessons and reviews, which direct an ordinary board."""
