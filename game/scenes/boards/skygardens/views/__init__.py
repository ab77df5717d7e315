"""One module for each thing on the table."""
