"""Textual may change a private name in any release, so we lean on few, and know which."""

import ast
from functools import cache
from pathlib import Path

import pytest
import textual

ROOT = Path(__file__).parents[2]
RUNTIME = ROOT / "dados_tui" / "runtime"
ALLOWED = {"_extend_compose", "_handle_exception", "_message_queue", "_styles_cache"}

pytestmark = pytest.mark.slow


def is_private(name):
    return name.startswith("_") and not name.endswith("__") and name != "_"


def members(tree):
    """The private names that a class defines, or sets on `self`."""
    found = set()
    for node in ast.walk(tree):
        match node:
            case ast.Attribute(value=ast.Name("self"), ctx=ast.Store()):
                found.add(node.attr)
            case ast.FunctionDef() | ast.AsyncFunctionDef():
                found.add(node.name)
            case ast.Name(ctx=ast.Store()):
                found.add(node.id)
    return set(filter(is_private, found))


def classes_in(trees):
    return [node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.ClassDef)]


@cache
def textuals_classes():
    files = Path(textual.__file__).parent.rglob("*.py")
    return classes_in(ast.parse(file.read_bytes()) for file in files)


def inherited(child, ours):
    """The private names that a class of ours gets from Textual."""
    bases = {ast.unparse(base).partition("[")[0].rpartition(".")[2] for base in child.bases}
    found = set()
    for parent in [*ours, *textuals_classes()]:
        if parent.name in bases and parent.name != child.name:
            found |= inherited(parent, ours) | (set() if parent in ours else members(parent))
    return found


def private_names_used(tree, ours):
    found = set()
    for node in ast.walk(tree):
        match node:
            case ast.Import() | ast.ImportFrom():
                for alias in node.names:
                    path = f"{getattr(node, 'module', '')}.{alias.name}".strip(".").split(".")
                    found.update(path if path[0] == "textual" else ())
            case ast.ClassDef():
                read = {each.attr for each in ast.walk(node) if isinstance(each, ast.Attribute)}
                found |= (members(node) | read) & inherited(node, ours)
            case ast.Attribute() if ast.unparse(node.value) != "self":
                found |= {node.attr} & all_of_textuals()
    return set(filter(is_private, found))


@cache
def all_of_textuals():
    return set().union(*map(members, textuals_classes()))


def test_only_the_runtime_uses_private_names_and_at_most_five():
    files = list((ROOT / "dados_tui").rglob("*.py"))
    trees = {file: ast.parse(file.read_bytes()) for file in files}
    ours = classes_in(trees.values())
    used = {file: names for file in files if (names := private_names_used(trees[file], ours))}
    assert {file: names for file, names in used.items() if file.parent != RUNTIME} == {}
    assert set().union(*used.values()) == ALLOWED
    assert len(ALLOWED) <= 5


def test_the_scan_finds_modules_attributes_and_overrides():
    tree = ast.parse(
        "from textual._time import sleep\n"
        "from textual.keys import _character_to_key\n"
        "class Base(Screen[None]): ...\n"
        "class Page(Base):\n"
        "    def _compositor_refresh(self):\n"
        "        self._of_our_own = self._dirty_widgets, self.app._batch_count\n"
    )
    assert private_names_used(tree, classes_in([tree])) == {
        *("_time", "_character_to_key", "_compositor_refresh", "_dirty_widgets", "_batch_count")
    }
