"""The import-linter contracts that its own kinds cannot express. pyproject.toml names them."""

from graphlib import CycleError, TopologicalSorter
from typing import Any

from grimp import ImportGraph
from importlinter import Contract, ContractCheck, output

_GAME_PARENTS = ("game.rules", "game.bots", "game.scenes.boards")
_WORKSHOPS = {"powerlines": {"game.scenes.map_editor"}}
"""A game's own packages beyond those, which only the top of `scenes` may open."""
_OPENERS = {"game.scenes.shell", "game.scenes.dropped_files", "game.scenes.self_test"}


class _Listing(Contract):
    def render_broken_contract(self, check: ContractCheck) -> None:
        for fault in check.metadata["faults"]:
            output.print_error(fault)


class NoCircles(_Listing):
    """No module leads back to itself, not even through an import for type checking alone."""

    def check(self, graph: ImportGraph, verbose: bool, **kwargs: Any) -> ContractCheck:
        imports = {each: graph.find_modules_directly_imported_by(each) for each in graph.modules}
        try:
            TopologicalSorter(imports).prepare()
        except CycleError as error:
            return _verdict([" -> ".join(reversed(error.args[1]))])
        return _verdict([])


class GamesApart(_Listing):
    """Only a game's own packages and the registries import it. A new game needs no entry."""

    def check(self, graph: ImportGraph, verbose: bool, **kwargs: Any) -> ContractCheck:
        packages = (each for each in graph.find_children("game.rules") if graph.find_children(each))
        faults = []
        for game in (package.rpartition(".")[2] for package in packages):
            tops = {f"{parent}.{game}" for parent in _GAME_PARENTS} & graph.modules
            shops = _WORKSHOPS.get(game, set())
            shops = shops.union(*map(graph.find_descendants, shops))
            own = tops.union(shops, *map(graph.find_descendants, tops))
            allowed = own | {f"{parent}.registry" for parent in _GAME_PARENTS}
            for module in own:
                outsiders = graph.find_modules_that_directly_import(module) - allowed
                outsiders -= _OPENERS if module in shops else set()
                faults += [f"{outsider} -> {module}" for outsider in outsiders]
        return _verdict(sorted(faults))


def _verdict(faults: list[str]) -> ContractCheck:
    metadata: dict[str, Any] = {"faults": faults}
    return ContractCheck(kept=not faults, metadata=metadata)
