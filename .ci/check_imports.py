"""Fails if the exported package imports upwards, sideways or in a circle."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

import grimp
import networkx as nx

PACKAGE = "bnxai_nb"
BASE = {"solvers", "files", "drawing", "networks", "common"}
SUBJECTS = {"mre", "independence", "counterfactuals", "classifiers", "learning"}
MAY_IMPORT = {
    "bench": {"studies", "testing", "diagnosis"} | SUBJECTS | BASE,
    "testing": SUBJECTS | BASE,
    "demo": {"diagnosis"} | SUBJECTS | BASE,
    "studies": {"diagnosis"} | SUBJECTS | BASE,
    "widgets": {"diagnosis"} | SUBJECTS | BASE,
    "diagnosis": SUBJECTS | BASE,
    "counterfactuals": {"classifiers"} | BASE,
    "independence": {"mre"} | BASE,
    "mre": BASE,
    "classifiers": {"learning"} | BASE,
    "learning": {"classifiers"} | BASE,
    **dict.fromkeys(["solvers", "files", "drawing"], frozenset({"networks", "common"})),
    "networks": {"common"},
    "common": set(),
}
MAY_CALL_THE_API = {"bench", "demo", "widgets"}
# HybridNetwork.plot() loads its drawing code when it is called.
EXCEPTIONS = {(f"{PACKAGE}.networks.hybrid_models", f"{PACKAGE}.drawing.network")}


def imports(root: Path) -> Iterator[tuple[str, str]]:
    """Import statements, and the modules imported by name on first use."""
    graph = grimp.build_graph(PACKAGE, exclude_type_checking_imports=True, cache_dir=None)
    for module in graph.modules - {PACKAGE}:
        yield from ((module, other) for other in graph.find_modules_directly_imported_by(module))
    for path in root.glob(f"{PACKAGE}/*/*.py"):
        module = ".".join(path.relative_to(root).with_suffix("").parts)
        for other in re.findall(
            rf'import_quietly\(\s*f?"({PACKAGE}[\w.]*\w)', path.read_text(encoding="utf-8")
        ):
            yield module, other


def is_allowed(importer: str, imported: str) -> bool:
    if (importer, imported) in EXCEPTIONS:
        return True
    own, (_, *other) = importer.split(".")[1], imported.split(".")
    return other[0] in {own, *MAY_IMPORT.get(own, ())} if other else own in MAY_CALL_THE_API


def faults(arcs: list[tuple[str, str]]) -> list[str]:
    wrong = [f"{a} must not import {b}" for a, b in arcs if not is_allowed(a, b)]
    cycles = nx.simple_cycles(nx.DiGraph(arcs))
    return wrong + [f"These import each other: {', '.join(cycle)}" for cycle in cycles]


if __name__ == "__main__":
    found = sorted(set(imports(Path(__file__).parent.parent)))
    sys.exit("\n".join(faults(found)) or print(f"All {len(found)} imports point the right way."))
