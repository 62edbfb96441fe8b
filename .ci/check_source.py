"""Fails on a missing docstring, a name with two meanings, Quarto-only syntax or a stray output."""

import ast
import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import nbformat

ROOT = Path(__file__).parent.parent
LOCAL_PATH = re.compile(r"/(tmp|home|Users|site-packages)/")
# Fenced blocks, cross-references, and attributes such as {#id}, {.class} or {width=50%}.
QUARTO_ONLY = re.compile(
    r"^:::.*|@(?:thm|lem|cor)-|\{#.*\}|(?<=[)\] ])\{(?:\.[a-z]|[a-z-]+=).*\}", re.MULTILINE
)
CODE_OR_FORMULA = re.compile(r"(`+|\$+).+?\1", re.DOTALL)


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
            cells = nbformat.read(path, 4).cells
            texts = (cell.source for cell in cells if cell.cell_type == "markdown")
            prose = "\n".join(CODE_OR_FORMULA.sub("", text) for text in texts)
            for raw in QUARTO_ONLY.findall(prose):
                yield f"{path.relative_to(ROOT)}: JupyterLab would show {raw} as it is"
            for output in (output for cell in cells for output in cell.get("outputs", [])):
                if output.output_type == "error" or LOCAL_PATH.search(output.get("text", "")):
                    yield f"{path.relative_to(ROOT)}: a traceback or a local path is stored"


if __name__ == "__main__":
    sys.exit("\n".join([*code_faults(), *page_faults()]) or None)
