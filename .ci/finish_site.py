"""What Quarto has no setting for: no CDN, links to Binder, and tutorial pages first in a search."""

import json
import os
import re
import sys
from pathlib import Path

# Quarto links jQuery and require.js for any HTML output. Ours need neither.
REMOTE = re.compile(
    r'<script src="https://cdn[^>]*></script>|<script[^>]*>define\(.jquery.*?</script>'
)
REFERENCE = "How it works inside"  # the title of those sections in nbs/sidebar.yml


def demoted(entry: dict) -> dict:
    """A match counts most in a short title or heading, so reference pages give up both."""
    if REFERENCE not in entry.get("crumbs", []):
        return entry
    return entry | {
        "title": f"{entry['title']} (a reference page on how the package works inside)",
        "section": "",
        "text": f"{entry['section']}\n{entry['text']}",
    }


def with_binder(html: str, notebook: Path) -> str:
    """The page with a link that runs its notebook, if the repository's address is known."""
    if not (repository := os.environ.get("GITHUB_REPOSITORY")) or not notebook.is_file():
        return html
    address = f"https://mybinder.org/v2/gh/{repository}/main?urlpath=lab/tree/{notebook.as_posix()}"
    link = f'<p><a href="{address}">Run in Binder</a></p>'
    return re.sub(
        r'(?s)(<header id="title-block-header".*?)(?=</header>)', rf"\1{link}", html, count=1
    )


if __name__ == "__main__":
    site = Path(sys.argv[1])
    for page in site.rglob("*.html"):
        html, notebook = (
            page.read_text(encoding="utf-8"),
            page.relative_to(site).with_suffix(".ipynb"),
        )
        page.write_text(with_binder(REMOTE.sub("", html), "nbs" / notebook), encoding="utf-8")
    entries = json.loads((site / "search.json").read_bytes())
    (site / "search.json").write_text(json.dumps([demoted(entry) for entry in entries]))
