"""What Quarto has no setting for: no CDN, links to Binder, and source pages set apart."""

import json
import os
import re
import sys
from pathlib import Path
from urllib.parse import urldefrag

from book import address, notebooks_on_the_site, source_notebooks

# Quarto links jQuery and require.js for any HTML output. Ours need neither.
REMOTE = re.compile(
    r'<script src="https://cdn[^>]*></script>|<script[^>]*>define\(.jquery.*?</script>'
)
TITLE = '<header id="title-block-header"'


def marked_as_source(html: str, page: str) -> str:
    """The page with a line above its title that says what it is, and leads to the index."""
    index = "../" * page.count("/") + "source.html"
    line = (
        '<p class="source-note">This notebook is source code with its tests, and not a chapter '
        f'of the book. <a href="{index}">The source</a> lists them all.</p>'
    )
    return html.replace(TITLE, line + TITLE, 1)


def with_binder(html: str, notebook: str) -> str:
    """The page with a link that runs its notebook, if the repository's address is known."""
    repository = os.environ.get("GITHUB_REPOSITORY")
    if not repository:
        return html
    url = f"https://mybinder.org/v2/gh/{repository}/main?urlpath=lab/tree/nbs/{notebook}"
    link = f'<p><a href="{url}">Run in Binder</a></p>'
    return re.sub(rf"(?s)({TITLE}.*?)(?=</header>)", rf"\1{link}", html, count=1)


def finish(site: Path) -> None:
    notebooks = {address(name): name for name in notebooks_on_the_site()}
    source = {address(name) for name in source_notebooks()}
    for path in site.rglob("*.html"):
        page = path.relative_to(site).as_posix()
        html = REMOTE.sub("", path.read_text(encoding="utf-8"))
        if page in notebooks:
            html = with_binder(html, notebooks[page])
        if page in source:
            html = marked_as_source(html, page)
        path.write_text(html, encoding="utf-8")

    entries = json.loads((site / "search.json").read_bytes())
    in_the_book = [entry for entry in entries if urldefrag(entry["href"]).url not in source]
    (site / "search.json").write_text(json.dumps(in_the_book))


if __name__ == "__main__":
    finish(Path(sys.argv[1]))
