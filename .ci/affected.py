"""Prints the notebooks that changed since a commit, and those that depend on the changes."""

import importlib
import re
import subprocess
import sys
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

import nbformat
import networkx as nx

ROOT = Path(__file__).parent.parent
# A change to any of these can break every notebook.
GLOBAL = (
    "bnxai_nb/data/",
    ".ci/forked_kernel.py",
    ".ci/preloaded.py",
    "conftest.py",
    "constraints.txt",
    "pyproject.toml",
    "settings.ini",
)


@cache
def code_cells(path: Path) -> list[str]:
    return [cell.source for cell in nbformat.read(path, 4).cells if cell.cell_type == "code"]


@cache
def public_names() -> dict[str, str]:
    """The module behind each name such as `bx.gbf` or `bx.studies.run`."""
    return {
        f"bx.{part}{name}": f"bnxai_nb/{part.replace('.', '/')}{home.replace('.', '/')}.py"
        for part in ("", "studies.")
        for home, names in importlib.import_module(f"bnxai_nb.{part}".rstrip("."))._HOMES.items()
        for name in names
    }


def modules_used(code: str) -> Iterator[str]:
    """The files of the package that this code names, in imports, in strings or through `bx`."""
    public = public_names()
    for name, is_open in set(re.findall(r"\b(bnxai_nb(?:\.\w+){0,2})(\.\{)?", code)):
        path = ROOT / name.replace(".", "/")
        found = [path.with_suffix(".py"), path / "__init__.py"]
        found += path.glob("*.py") if is_open else []  # a name that is completed at run time
        yield from (file.relative_to(ROOT).as_posix() for file in found if file.exists())
    for name in re.findall(r"\bbx\.(?:studies\.)?\w+", code):
        yield from [public[name]] if name in public else []
    yield from (f"bnxai_nb/{part}/__init__.py" for part in re.findall(r"\bbx\.(\w+)\.", code))
    if re.search(r"getattr\(bx\b|\.ipynb", code):  # it could call anything
        yield from public.values()


def affected(changed: Iterable[str]) -> list[str]:
    """The notebooks to test, given the paths that changed."""
    changed = set(changed)
    notebooks = {
        path.relative_to(ROOT).as_posix(): code_cells(path)
        for path in ROOT.glob("nbs/**/*.ipynb")
        if ".ipynb_checkpoints" not in path.parts
    }
    if any(path.startswith(GLOBAL) for path in changed):
        return sorted(notebooks)
    uses = nx.DiGraph()
    for name, cells in notebooks.items():
        code = "\n".join(cells)
        uses.add_node(name)
        uses.add_edges_from((name, used) for used in modules_used(code))
        uses.add_edges_from((name, path) for path in changed if reads(name, code, path))
        # A package's `__init__` only fetches names, and `modules_used` follows each of those.
        if (own := re.search(r"default_exp (\S+)", code)) and not own[1].endswith("__init__"):
            exported = "\n".join(cell for cell in cells if cell.startswith("#| export"))
            module = f"bnxai_nb/{own[1].replace('.', '/')}.py"
            uses.add_edges_from((module, used) for used in modules_used(exported))
    users = (nx.ancestors(uses, path) for path in changed if path in uses)
    return sorted(changed.union(*users) & notebooks.keys())


def reads(notebook: str, code: str, path: str) -> bool:
    """Whether a notebook may open this data file, tool or other notebook."""
    file = Path(path)
    if file.suffix == ".ipynb":
        return ".ipynb" in code and bool(re.search(rf'["/]{file.parent.name}["/]', code))
    beside = Path(notebook).parent in file.parents and Path(notebook).parent.name != "nbs"
    return beside or (path.startswith(".ci/") and ".ci" in code)


def changed_since(commit: str) -> list[str]:
    """Committed, uncommitted and new files."""
    commands = (
        ["diff", "--name-only", "--no-renames", commit],
        ["ls-files", "-o", "--exclude-standard"],
    )
    listings = (subprocess.check_output(["git", *c], cwd=ROOT, text=True) for c in commands)
    return [path for listing in listings for path in listing.splitlines()]


if __name__ == "__main__":
    print(*affected(changed_since(sys.argv[1])))
