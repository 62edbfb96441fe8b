"""Opens every page of the built site in Chromium, with no network, and reports its faults."""

import argparse
import shutil
import sys
import threading
from collections.abc import Iterator
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote, urldefrag

from playwright.sync_api import Page, Route, sync_playwright

PHONE, LAPTOP = {"width": 375, "height": 800}, {"width": 1366, "height": 768}
# The page that a search must put first.
FIRST_RESULTS = {
    "defeater": "independence/defeaters",
    "Bayes factor": "mre/gbf",
    "branch and bound": "mre/search",
    "crowding distance": "solvers/moeda",
}

# Runs in the page. Code may hold LaTeX, and all but a formula may scroll inside a box of its own.
INSPECT = r"""() => {
  const main = document.querySelector("main"), all = s => [...main.querySelectorAll(s)];
  const prose = main.cloneNode(true), width = document.documentElement.clientWidth;
  prose.querySelectorAll("pre, code, math, style, script").forEach(node => node.remove());
  const scrolls = node => node !== main &&
    (getComputedStyle(node).overflowX !== "visible" || scrolls(node.parentElement));
  const sticksOut = node => node.getBoundingClientRect().right > width + 1;
  const outputs = all(".cell-output").map(node => node.textContent).join("\n");
  return {
    ids: [...document.querySelectorAll("[id]")].map(node => node.id),
    links: [...document.querySelectorAll("a[href]")].map(node => node.href),
    faults: {
      "raw LaTeX": prose.textContent.match(/\\[a-zA-Z]{2,}|\$\$|\$\S[^$\n]*[_^=][^$\n]*\$/g) ?? [],
      "broken formula": all("merror, span.math:not(:has(math))").map(node => node.textContent),
      "raw markup": prose.textContent.match(/:::|\?@[\w-]+|\]\(|\*\*/g) ?? [],
      "stored warning": [
        ...all(".cell-output-stderr, .cell-output-error").map(node => node.textContent),
        ...(outputs.match(/\w+Warning:.*/g) ?? []),
      ],
      "image without alt text": all("img").filter(i => !i.alt.trim()).map(i => i.src),
      "broken image": all("img").filter(i => !i.naturalWidth).map(i => i.src),
      "formula cut off on a phone": all("math[display=block]")
        .filter(n => n.scrollWidth > n.clientWidth + 1).map(n => n.textContent),
      "too wide for a phone": [
        ...all("*").filter(n => sticksOut(n) && !scrolls(n.parentElement)).map(n => n.outerHTML),
        ...(document.documentElement.scrollWidth > width ? ["the page"] : []),
      ].slice(0, 1),
    },
  };
}"""

CUT_TABLES = """() => [...document.querySelectorAll("main table")].filter(table => {
  const edge = document.querySelector("main").getBoundingClientRect().right;
  return table.rows[0].getBoundingClientRect().right > edge + 1;
}).map(table => `${table.rows[0].clientWidth} px: ${table.rows[0].innerText.trim()}`)"""


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_: object) -> None:
        pass


def listen(page: Page, base: str) -> list[str]:
    """A list that collects the page's errors, and its requests beyond the site."""
    heard: list[str] = []

    def refuse(route: Route) -> None:
        heard.append(f"needs the network: {route.request.url}")
        route.abort()

    page.route(lambda url: not url.startswith(base), refuse)
    page.on("pageerror", lambda error: heard.append(f"script error: {error}"))
    page.on(
        "console", lambda m: heard.append(f"{m.text} {m.location}") if m.type == "error" else None
    )
    return heard


def faults(page: Page, base: str, site: Path, pictures: Path | None) -> Iterator[str]:
    heard, ids, links = listen(page, base), {}, {}
    for name in sorted(path.relative_to(site).as_posix() for path in site.rglob("*.html")):
        page.set_viewport_size(PHONE)
        page.goto(base + name)
        found = page.evaluate(INSPECT)
        ids[name], links[name] = {"", *found["ids"]}, found["links"]
        page.set_viewport_size(LAPTOP)
        found["faults"]["table cut off on a laptop"] = page.evaluate(CUT_TABLES)
        heard += [
            f"{kind}: {item[:120]}" for kind, items in found["faults"].items() for item in items
        ]
        if pictures:
            page.locator("main").screenshot(path=pictures / f"{name.replace('/', '-')[:-5]}.png")
        yield from (f"{name}: {fault}" for fault in heard)
        heard.clear()

    for name, urls in links.items():
        for url in sorted({url for url in urls if url.startswith(base)}):
            target, anchor = map(unquote, urldefrag(url.removeprefix(base)))
            target = target or "index.html"
            if not (site / target).is_file() or anchor not in ids.get(target, {""}):
                yield f"{name}: broken link: {url.removeprefix(base)}"
    for name in ids.keys() - {urldefrag(url).url.removeprefix(base) for url in links["index.html"]}:
        yield f"{name}: not in the sidebar"

    for words, wanted in FIRST_RESULTS.items():
        page.goto(base + "index.html")
        page.locator("#quarto-search input").fill(words)
        first = page.locator(".aa-Panel a.search-result-link").first.get_attribute("href")
        if f"{wanted}.html" not in first:
            heard.append(f"{words!r} finds {first} first, not {wanted}")
    yield from (f"search: {fault}" for fault in heard)
    print(f"Checked {len(ids)} pages.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("site", type=Path)
    parser.add_argument("--pictures", type=Path, help="a folder for a screenshot of each page")
    asked = parser.parse_args()
    if not (chromium := shutil.which("chromium")):
        sys.exit("Chromium is needed, and is not on PATH.")
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=asked.site))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium).new_page()
        found = list(
            faults(page, f"http://127.0.0.1:{server.server_port}/", asked.site, asked.pictures)
        )
    sys.exit("\n".join(found) or None)


if __name__ == "__main__":
    main()
