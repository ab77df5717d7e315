"""Surfaces and where they go: art, its cache, rectangles, colours and movement."""
