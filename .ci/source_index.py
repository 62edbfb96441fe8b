"""Lists the source notebooks in the last cell of nbs/source.ipynb, from their own openings."""

import argparse
import re
import sys
from collections import defaultdict
from pathlib import Path

import nbformat
from book import NBS, book_pages, source_notebooks

INDEX = NBS / "source.ipynb"
OPENING = re.compile(r"# (?P<title>.+)\n+> (?P<description>.+)")


def entry(name: str) -> str:
    """A notebook's line in the index."""
    cells = nbformat.read(NBS / name, 4).cells
    prose = "\n".join(cell.source for cell in cells if cell.cell_type == "markdown")
    opening = OPENING.match(prose)
    if not opening:
        sys.exit(f"nbs/{name} must open with '# A title' and '> A description in one line.'")
    description = re.sub(r"\[(.*?)\]\(.*?\)", r"\1", opening["description"])  # without its links
    return f"- [{opening['title']}]({name}) (`{Path(name).stem}`). {description}"


def listing() -> str:
    """Every entry, under the name of its folder."""
    folders = defaultdict(list)
    for name in source_notebooks():
        folders[Path("nbs", name).parent.as_posix()].append(entry(name))
    return "\n\n".join(
        f"## {folder}/\n\n" + "\n".join(folders[folder]) for folder in sorted(folders)
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="only fail if the list is stale")
    only_check = parser.parse_args().check
    missing = [name for name in book_pages() if not (NBS / name).is_file()]
    if missing:
        sys.exit(f"nbs/sidebar.yml names files that do not exist: {', '.join(missing)}")
    index, current = nbformat.read(INDEX, 4), listing()
    if index.cells[-1].source == current:
        return
    if only_check:
        sys.exit("nbs/source.ipynb is not current. Run 'make source-index'.")
    index.cells[-1].source = current
    nbformat.write(index, INDEX)


if __name__ == "__main__":
    main()
