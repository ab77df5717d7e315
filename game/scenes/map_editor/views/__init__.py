"""One file for each thing on the editor's screen."""
