"""Compiles the catalogues whenever the package is built or installed from its source."""

import runpy
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class CompileCatalogues(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        # The project is not importable while it is being built.
        runpy.run_path(str(Path(self.root, "tools", "catalogues.py")))["compile_all"]()
