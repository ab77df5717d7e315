"""The conventions of docs/development.md that no linter holds."""

import ast
import importlib
import re
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from game import rules

ROOT = Path(__file__).parents[1]
SOURCES = sorted((ROOT / "game").rglob("*.py"))
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
SKELETON = [
    "view.py",
    "state.py",
    "layout.py",
    "shown.py",
    "choices.py",
    "draft.py",
    "animation.py",
    "palette.py",
    "teaching.py",
    "lesson.toml",
    "views",
]
WORDS = ["terms", "narrator", "prompts", "previews", "log", "hints", "score_sheet"]


def files_with(pattern, but=()):
    found = (path for path in SOURCES if re.search(pattern, path.read_text("utf-8")))
    return [str(path.relative_to(ROOT)) for path in found if path.name not in but]


@pytest.mark.parametrize("game", rules.GAMES)
def test_every_board_has_the_same_skeleton(game):
    board = ROOT / "game" / "scenes" / "boards" / game
    wanted = [*SKELETON, *(f"words/{name}.py" for name in WORDS)]
    assert [name for name in wanted if not (board / name).exists()] == []


def test_no_part_is_given_its_scene():
    assert files_with("TYPE_CHECKING") == []
    assert [
        path
        for path in files_with(r"import .*\bBoardScene\b")
        if re.search("boards|guided|play", path)
    ] == []


def test_colours_and_text_styles_are_named():
    assert files_with("#[0-9a-f]{6}", but=("theme.py", "palette.py")) == []
    assert files_with(r"\bStyle\(", but=("typography.py", "styles.py", "palette.py")) == []


def test_every_public_function_has_a_docstring_or_inherits_one():
    bare = []
    for path in SOURCES:
        name = ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
        for node in ast.parse(path.read_text("utf-8")).body:
            if isinstance(node, ast.FunctionDef) and lacks_docstring(node):
                bare.append(f"{name}.{node.name}")
            elif isinstance(node, ast.ClassDef) and not node.name.startswith("_"):
                bases = getattr(importlib.import_module(name), node.name).__mro__[1:]
                methods = (each for each in node.body if isinstance(each, ast.FunctionDef))
                bare += [
                    f"{name}.{node.name}.{each.name}"
                    for each in methods
                    if lacks_docstring(each) and not any(hasattr(base, each.name) for base in bases)
                ]
    assert bare == []


def lacks_docstring(function):
    return not function.name.startswith("_") and not ast.get_docstring(function)


def test_each_extra_brings_what_its_group_does():
    extras, groups = PROJECT["project"]["optional-dependencies"], PROJECT["dependency-groups"]
    assert extras == {name: groups[name] for name in ("test", "build", "wine")} | {
        "dev": ["citybox[build,test]", *groups["lint"]]
    }


def test_every_dependency_is_a_range_that_holds_its_constraint():
    lines = (ROOT / "constraints.txt").read_text("utf-8").splitlines()
    exact = dict(line.partition(" ")[0].split("==") for line in lines if not line.startswith("#"))
    listed = [*PROJECT["project"]["dependencies"], *PROJECT["build-system"]["requires"]]
    listed += (
        each
        for group in PROJECT["dependency-groups"].values()
        for each in group
        if isinstance(each, str)
    )
    for wanted in map(Requirement, listed):
        assert "==" not in str(wanted) and exact[wanted.name] in wanted.specifier
