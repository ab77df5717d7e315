"""What the pointer and the keyboard do: clicks, drags, panning and zooming."""
