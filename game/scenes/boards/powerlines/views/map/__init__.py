"""Draws any map, with or without art of its own."""
