"""Builds the app and its installers. docs/releasing.md describes the commands."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
