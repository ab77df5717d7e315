"""The towers, structures and floating plots of Skygardens, and its icons."""
