"""The towers, structures and floating plots of Skygardens, its icons and its cover."""
