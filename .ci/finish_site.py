"""What Quarto has no setting for: no scripts from a CDN, and tutorial pages first in a search."""

import json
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


if __name__ == "__main__":
    site = Path(sys.argv[1])
    for page in site.rglob("*.html"):
        page.write_text(REMOTE.sub("", page.read_text(encoding="utf-8")), encoding="utf-8")
    entries = json.loads((site / "search.json").read_bytes())
    (site / "search.json").write_text(json.dumps([demoted(entry) for entry in entries]))
