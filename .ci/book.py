"""Which pages are the book, and which are source. Names are relative to nbs/."""

import re
from pathlib import Path

NBS = Path(__file__).parent.parent / "nbs"
# For contributors. The start page and the footer link to them, and the sidebar does not.
APPENDICES = ["developing.ipynb", "source.ipynb"]


def book_pages() -> list[str]:
    """The files that the sidebar names, in reading order."""
    sidebar = (NBS / "sidebar.yml").read_text(encoding="utf-8")
    return re.findall(r"(?m)^[^#\n]* ([\w/]+\.(?:ipynb|qmd))\b", sidebar)


def notebooks_on_the_site() -> list[str]:
    """All but the hidden ones, and those that hold only checks."""
    paths = (path.relative_to(NBS) for path in NBS.rglob("*.ipynb"))
    return sorted(p.as_posix() for p in paths if not any(part[0] in "._" for part in p.parts))


def source_notebooks() -> list[str]:
    """The notebooks on the site that are neither in the sidebar nor appendices."""
    book = book_pages() + APPENDICES
    return [name for name in notebooks_on_the_site() if name not in book]


def address(name: str) -> str:
    """Where a file's page is on the site. nbdev drops the number from its name."""
    path = Path(name)
    return path.with_name(re.sub(r"^\d+[a-z0-9]*_", "", path.stem.lower()) + ".html").as_posix()
