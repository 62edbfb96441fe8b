"""Fails on a definition with no docstring, a name with two meanings, or Quarto-only syntax."""

import ast
import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import nbformat

ROOT = Path(__file__).parent.parent


def code_faults() -> Iterator[str]:
    homes = defaultdict(list)
    for path in sorted(ROOT.glob("bnxai_nb/**/*.py")):
        module = path.relative_to(ROOT)
        for node in ast.parse(path.read_text(encoding="utf-8")).body:
            if isinstance(node, ast.FunctionDef | ast.ClassDef):
                if not ast.get_docstring(node):
                    yield f"{module}: {node.name} has no docstring"
                # Each benchmark has its own `measure`, `summarise` and `main`.
                if not node.name.startswith("_") and path.parent.name != "bench":
                    homes[node.name].append(str(module))
    for name, modules in homes.items():
        if len(modules) > 1:
            yield f"{name} is defined in {' and '.join(modules)}"


def page_faults() -> Iterator[str]:
    for path in sorted(ROOT.glob("nbs/**/*.ipynb")):
        if ".ipynb_checkpoints" not in path.parts:
            prose = (c.source for c in nbformat.read(path, 4).cells if c.cell_type == "markdown")
            for raw in re.findall(r"^:::.*|@(?:thm|lem|cor)-|\{#.*\}", "\n".join(prose), re.M):
                yield f"{path.relative_to(ROOT)}: JupyterLab would show {raw} as it is"


if __name__ == "__main__":
    sys.exit("\n".join([*code_faults(), *page_faults()]) or None)
