"""How people and computer characters are put together from the layers of sprites/portraits/."""
