"""The sheets that open over a board."""
