"""What keeps a match moving: turns, announcements, undo and hints."""
