"""The editor of Power Lines' maps, and the page that lists them.

The shell imports this package only when it is needed, so that it and its libraries for pictures
and TOML cost start-up nothing.
"""
