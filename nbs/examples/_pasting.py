"""Runs a page as a reader would who pastes its visible cells and edits them."""

import ast
import contextlib
import io
import json
import re
from pathlib import Path

import matplotlib.pyplot as plt

NBS = Path(__file__).resolve().parent.parent
UNSEEN = re.compile(r"^#\| *(hide|export|echo: *false|include: *false) *$", re.MULTILINE)


def code_cells(page):
    """The sources of the cells whose code the site shows, and of the others."""
    cells = json.loads((NBS / f"{page}.ipynb").read_bytes())["cells"]
    sources = ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"]
    return [s for s in sources if not UNSEEN.search(s)], [s for s in sources if UNSEEN.search(s)]


def run_cell(source, namespace):
    """Run a cell and render its last value, which is returned."""
    body, value = ast.parse(source).body, None
    last = body.pop().value if isinstance(body[-1], ast.Expr) else None
    exec(compile(ast.Module(body, []), "<cell>", "exec"), namespace)
    if last:
        value = eval(compile(ast.Expression(last), "<cell>", "eval"), namespace)
        print(repr(value), getattr(value, "_repr_html_", str)())
    plt.close("all")
    return value


def paste(page, edits):
    """The names that the edited cells bind, with the cells' last values under "Out"."""
    sources, _ = code_cells(page)
    for old, new in edits.items():
        assert sum(s.count(old) for s in sources) == 1, f"{old!r} is not in {page} just once"
        sources = [source.replace(old, new) for source in sources]
    namespace = {"__name__": "__main__"}
    with contextlib.chdir((NBS / page).parent), contextlib.redirect_stdout(io.StringIO()):
        values = [run_cell(source, namespace) for source in sources]
    return namespace | {"Out": values}
