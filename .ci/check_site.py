"""Opens every page of the built site in Chromium, with no network, and reports its faults."""

import argparse
import json
import shutil
import sys
import threading
from collections import Counter
from collections.abc import Iterator
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote, urldefrag, urlsplit

from book import APPENDICES, address, book_pages, source_notebooks
from playwright.sync_api import ConsoleMessage, Page, Request, sync_playwright

PHONE, LAPTOP = {"width": 375, "height": 800}, {"width": 1366, "height": 768}
# No name resolves. Intercepting requests instead would turn off the browser's cache.
OFFLINE = ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
# How the address of a search's first result must start.
FIRST_RESULTS = {
    "defeater": "independence/defeaters.html",
    "Bayes factor": "mre/gbf.html",
    "branch and bound": "mre/search.html",
    "crowding distance": "solvers/heuristics.html",
    "counterfactual xgboost": "guide/own_data.html",
    "save report": ("guide/", "examples/"),
}
# A page that must be among a search's first three.
EARLY_RESULTS = {
    "save report": "guide/own_network.html",
    "reports saving": "guide/own_network.html",
}

# Runs in the page. Code may hold LaTeX, and all but a formula may scroll inside a box of its own,
# under a hint. It first waits for nbs/scrolling.js, which acts a frame after the layout.
INSPECT = r"""async () => {
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  const main = document.querySelector("main"), all = s => [...main.querySelectorAll(s)];
  const prose = main.cloneNode(true), width = document.documentElement.clientWidth;
  prose.querySelectorAll("pre, code, math, style, script").forEach(node => node.remove());
  const scrolls = node => node !== main &&
    (getComputedStyle(node).overflowX !== "visible" || scrolls(node.parentElement));
  const sticksOut = node => node.getBoundingClientRect().right > width + 1;
  const isCut = node => node.scrollWidth > node.clientWidth + 1 &&
    getComputedStyle(node).overflowX !== "visible";
  const hasHint = node => node.previousElementSibling?.matches(".scroll-hint") &&
    node.previousElementSibling.checkVisibility() === node.checkVisibility() &&
    ["auto", "scroll"].includes(getComputedStyle(node).overflowX);
  const target = link => link.href.replace(/\/$/, "/index.html");
  const neighbour = side => {
    const link = document.querySelector(`.nav-page-${side} a`);
    return link && new URL(target(link)).pathname.slice(1);
  };
  const outputs = all(".cell-output").map(node => node.textContent).join("\n");
  return {
    ids: [...document.querySelectorAll("[id]")].map(node => node.id),
    links: [...document.querySelectorAll("a[href]")].map(target),
    previous: neighbour("previous"),
    next: neighbour("next"),
    saysSource: main.querySelector(".source-note a")?.pathname === "/source.html",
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
      "cut off on a phone, with no hint": all("table, pre, pre > code, div, p")
        .filter(n => isCut(n) && !hasHint(n)).map(n => n.textContent.trim()),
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

    def on_request(request: Request) -> None:
        if not request.url.startswith((base, "data:", "blob:")):
            heard.append(f"needs the network: {request.url}")

    def on_message(message: ConsoleMessage) -> None:
        if message.type == "error":
            heard.append(f"{message.text} {message.location}")

    page.on("request", on_request)
    page.on("pageerror", lambda error: heard.append(f"script error: {error}"))
    page.on("console", on_message)
    return heard


def inspect(page: Page, url: str, on_a_laptop: bool) -> dict:
    """What INSPECT finds on a phone, and if asked, the tables that a laptop cuts."""
    page.set_viewport_size(PHONE)
    page.goto(url)
    found = page.evaluate(INSPECT)
    if on_a_laptop:
        page.set_viewport_size(LAPTOP)
        found["faults"]["table cut off on a laptop"] = page.evaluate(CUT_TABLES)
    return found


def link_faults(pages: dict[str, dict], base: str, site: Path) -> Iterator[str]:
    ids = {name: {"", *found["ids"]} for name, found in pages.items()}
    for name, found in pages.items():
        for url in sorted({url for url in found["links"] if url.startswith(base)}):
            target, anchor = map(unquote, urldefrag(url.removeprefix(base)))
            target = target or "index.html"
            if not (site / target).is_file() or anchor not in ids.get(target, {""}):
                yield f"{name}: broken link: {url.removeprefix(base)}"


def order_faults(pages: dict[str, dict], base: str) -> Iterator[str]:
    """The book is one chain in the sidebar's order, and the rest is behind the index of source."""
    book = [address(name) for name in book_pages()]
    source = [address(name) for name in source_notebooks()]
    appendices = [address(name) for name in APPENDICES]
    for name, times in Counter(book + appendices + source).items():
        if times > 1:
            yield f"{name}: named twice, or the page of two notebooks"
        if name not in pages:
            yield f"{name}: not built"
    chain = [None, *book, None]
    neighbours = {name: (chain[i], chain[i + 2]) for i, name in enumerate(book)}
    for name, found in pages.items():
        actual, wanted = (found["previous"], found["next"]), neighbours.get(name, (None, None))
        if actual != wanted:
            yield f"{name}: the previous and next pages are {actual}, not {wanted}"
        if found["saysSource"] != (name in source):
            yield f"{name}: a page must say that it is source if, and only if, it is"
        home = "index.html" if name in book + appendices else "source.html"
        if base + name not in pages[home]["links"]:
            yield f"{name}: {home} has no link to it"


def results(page: Page, base: str, words: str) -> list[str]:
    """The pages that the search box lists for these words, in order."""
    page.goto(base + "index.html")
    page.locator("#quarto-search input").fill(words)
    panel = page.locator(".aa-Panel")
    panel.locator("a.search-result-link, .quarto-search-no-results:not(.no-query)").first.wait_for()
    urls = panel.locator("a.search-result-link").evaluate_all("links => links.map(a => a.href)")
    return list(dict.fromkeys(urlsplit(url).path.removeprefix("/") for url in urls))


def search_faults(page: Page, base: str, site: Path) -> Iterator[str]:
    entries = json.loads((site / "search.json").read_bytes())
    indexed = {urldefrag(entry["href"]).url for entry in entries}
    book = {address(name) for name in book_pages() + APPENDICES}
    yield from (f"{name} is in it, and not in the book" for name in sorted(indexed - book))
    yield from (f"{name} is in the book, and not in it" for name in sorted(book - indexed))

    page.set_viewport_size(LAPTOP)
    listed = {words: results(page, base, words)[:3] for words in FIRST_RESULTS | EARLY_RESULTS}
    for words, wanted in FIRST_RESULTS.items():
        if not listed[words] or not listed[words][0].startswith(wanted):
            yield f"{words!r} finds {listed[words]}, and not {wanted} first"
    for words, wanted in EARLY_RESULTS.items():
        if wanted not in listed[words]:
            yield f"{words!r} finds {listed[words]}, and not {wanted}"


def faults(page: Page, base: str, site: Path, pictures: Path | None) -> Iterator[str]:
    heard, pages = listen(page, base), {}
    book = {address(name) for name in book_pages() + APPENDICES}
    for name in sorted(path.relative_to(site).as_posix() for path in site.rglob("*.html")):
        pages[name] = inspect(page, base + name, on_a_laptop=name in book)
        for kind, items in pages[name]["faults"].items():
            yield from (f"{name}: {kind}: {item[:120]}" for item in items)
        if pictures:
            page.locator("main").screenshot(path=pictures / f"{name.replace('/', '-')[:-5]}.png")
        yield from (f"{name}: {fault}" for fault in heard)
        heard.clear()

    yield from link_faults(pages, base, site)
    yield from order_faults(pages, base)
    yield from (f"search: {fault}" for fault in search_faults(page, base, site))
    yield from (f"search: {fault}" for fault in heard)
    print(f"Checked {len(pages)} pages, {len(book_pages())} of them in the book.")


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
        page = playwright.chromium.launch(executable_path=chromium, args=OFFLINE).new_page()
        found = list(
            faults(page, f"http://127.0.0.1:{server.server_port}/", asked.site, asked.pictures)
        )
    sys.exit("\n".join(found) or None)


if __name__ == "__main__":
    main()
