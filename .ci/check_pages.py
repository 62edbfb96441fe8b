"""Fails if a notebook does not run its own code, or a page of the book hides where a name is from.

With arguments, it checks those notebooks, and takes them all for pages of the book.
"""

import ast
import builtins
import re
import symtable
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import nbformat
import networkx as nx
from IPython.core.inputtransformer2 import TransformerManager

NBS = Path(__file__).parent.parent / "nbs"
ALWAYS_THERE = {*dir(builtins), "display", "get_ipython"}
RUN_ELSEWHERE = {"bench", "testing"}  # by `make bench`, and by other notebooks' tests


@dataclass
class Cell:
    code: str
    directives: set[str]

    @property
    def is_exported(self) -> bool:
        return bool(self.directives & {"export", "exports"})

    @property
    def is_shown(self) -> bool:
        return not self.directives & {"export", "hide", "echo: false"}


def code_cells(path: Path) -> list[Cell]:
    sources = [cell.source for cell in nbformat.read(path, 4).cells if cell.cell_type == "code"]
    return [
        Cell(TransformerManager().transform_cell(source), {*re.findall(r"(?m)^#\| ?(.*)", source)})
        for source in sources
    ]


def scope_of(code: str) -> symtable.SymbolTable:
    return symtable.symtable(re.sub(r"\bawait ", "", code), "cell", "exec")


def bound(code: str) -> set[str]:
    """The global names that this code defines or imports."""
    symbols = scope_of(code).get_symbols()
    return {s.get_name() for s in symbols if s.is_assigned() or s.is_imported()}


def used(code: str) -> set[str]:
    """The global names that this code reads, at any depth."""
    names, scopes = set(), [scope_of(code)]
    while scopes:
        scope = scopes.pop()
        names |= {s.get_name() for s in scope.get_symbols() if s.is_referenced() and s.is_global()}
        scopes += scope.get_children()
    return names


def never_run(cells: list[Cell]) -> list[str]:
    """The exported functions and classes that no example or test of this notebook can reach."""
    uses, definitions = nx.DiGraph(), []
    uses.add_node("the tests")
    for cell in cells:
        if not cell.is_exported:
            uses.add_edges_from(("the tests", name) for name in used(cell.code))
            continue
        for statement in ast.parse(cell.code).body:
            code = ast.unparse(statement)
            uses.add_edges_from((own, name) for own in bound(code) for name in used(code))
            if isinstance(statement, ast.FunctionDef | ast.ClassDef):
                definitions.append(statement.name)
    reached = nx.descendants(uses, "the tests")
    return [name for name in definitions if name not in reached]


def unexplained(cells: list[Cell]) -> list[str]:
    """The names that shown cells use, and no shown cell defines or imports."""
    shown = [cell.code for cell in cells if cell.is_shown]
    known = ALWAYS_THERE.union(*map(bound, shown))
    return sorted(set().union(*map(used, shown)) - known)


def faults(notebooks: list[Path], book: list[Path]) -> Iterator[str]:
    for path in notebooks:
        cells = code_cells(path)
        if path.parent.name not in RUN_ELSEWHERE and (names := never_run(cells)):
            yield f"{path}: none of its own cells runs {', '.join(names)}"
        if path in book and (names := unexplained(cells)):
            yield f"{path}: a reader cannot see where {', '.join(names)} come from"


if __name__ == "__main__":
    if sys.argv[1:]:
        notebooks = book = [Path(name) for name in sys.argv[1:]]
    else:
        notebooks = [p for p in sorted(NBS.rglob("*.ipynb")) if ".ipynb_checkpoints" not in p.parts]
        sidebar = (NBS / "sidebar.yml").read_text(encoding="utf-8")
        book = [NBS / name for name in re.findall(r"[\w/]+\.ipynb", sidebar)]
    sys.exit("\n".join(faults(notebooks, book)) or None)
