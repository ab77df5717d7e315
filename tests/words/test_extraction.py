"""All that a player reads can be put before a translator."""

import ast
import re
from string import Formatter

import pytest

from game.scenes.boards.registry import BOXES
from game.scenes.rulebook.source import chapters
from tools import messages

CONSTRUCTORS = {"Message": 1, "plural": 2, "in_context": 2}
READ_FROM_DATA = {"components.py", "source.py"}


@pytest.fixture(scope="module")
def catalogue():
    return messages.extract()


def calls():
    for path in sorted((messages.ROOT / "game").rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") in CONSTRUCTORS:
                yield path, node


def fields(wording):
    return {name for _, name, _, _ in Formatter().parse(wording) if name}


def test_babel_finds_every_message_in_the_source(catalogue):
    missed = []
    for path, call in calls():
        if not all(isinstance(each, ast.Constant) for each in call.args):
            assert path.name in READ_FROM_DATA, f"{path}:{call.lineno} has no literal id"
            continue
        *context, wording = (each.value for each in call.args)
        if call.func.id == "plural":
            found = catalogue.get(context[0])
            found = found and found.id == (context[0], wording)
        else:
            found = catalogue.get(wording, *context)
        if not found:
            missed.append(wording)
    assert missed == []


def test_every_value_is_named_in_its_message():
    for path, call in calls():
        if isinstance(wording := call.args[-1], ast.Constant):
            given = {each.arg for each in call.keywords} - {"n"}
            assert given <= fields(wording.value), f"{path}:{call.lineno}"


def test_pieces_lessons_and_rulebooks_are_extracted(catalogue):
    assert catalogue.get("Bakery", "cards") and catalogue.get("Suburbs", "tiles")
    assert catalogue.get("Top Earner", "goals") and catalogue.get("Sun", "towers")
    for game, box in BOXES.items():
        for step in box.lesson.steps:
            assert all(catalogue.get(each.id, "lesson") for each in (step.say, step.aloud) if each)
        assert all(catalogue.get(m.id) for chapter in chapters(game) for m in chapter.messages())


def test_no_sentence_stands_outside_a_message():
    """It finds what a walk through the screens cannot reach, such as a rare refusal."""
    loose = []
    for path in sorted((messages.ROOT / "game").rglob("*.py")):
        if path.name in ("cli.py", "__main__.py", "launch.py", "self_test.py"):
            continue  # What is printed in a terminal is English.
        loose += [
            f"{path.name}: {each}" for each in sentences_in(ast.parse(path.read_text("utf-8")))
        ]
    assert loose == []


def sentences_in(node):
    if isinstance(node, ast.Call):
        callee = ast.unparse(node.func)
        if callee in CONSTRUCTORS:
            for keyword in node.keywords:
                yield from sentences_in(keyword.value)
            return
        if callee.startswith("_log.") or re.search(
            "(Value|Assertion|Attribute|Type)Error|logging", callee
        ):
            return  # These speak to a programmer.
    if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
        return
    if isinstance(node, ast.Constant) and re.match(r"[A-Z][a-z]+ [a-z]", str(node.value)):
        yield node.value
    for child in ast.iter_child_nodes(node):
        yield from sentences_in(child)
