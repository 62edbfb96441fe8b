// A phone shows no scroll bars. So whatever is wider than the page gets a hint above it, and a
// table also keeps in view the column that names its rows.
document.addEventListener("DOMContentLoaded", () => {
  const main = document.querySelector("main");
  const overflows = (box) => box.scrollWidth > box.clientWidth + 1;
  const edges = (node) => node.getBoundingClientRect();

  // A name such as `log_evidence` may then wrap after an underscore.
  function allowBreaks(table) {
    const walker = document.createTreeWalker(table, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const text = walker.currentNode;
      const at = text.data.search(/(?<=\w\w_)\w\w/);
      if (at > 0 && !text.parentElement.closest("math")) {
        text.splitText(at).before(document.createElement("wbr"));
      }
    }
  }

  // The first column, or the second if pandas only numbers the rows in the first.
  function pinColumn(table) {
    const rows = [...(table.tBodies[0]?.rows ?? [])];
    if (!rows.length) return;
    const isUnnamed = [...(table.tHead?.rows ?? [])].every((row) => !row.cells[0].textContent.trim());
    const isNumbered = isUnnamed && rows.every((row) => /^\d+$/.test(row.cells[0].textContent.trim()));
    const column = edges(rows[0].cells[isNumbered ? 1 : 0]);
    if (column.width > 0.6 * table.clientWidth) return; // it would cover the others
    const cells = [...table.querySelectorAll("th, td")].filter(
      (cell) => cell.colSpan === 1 && Math.abs(edges(cell).left - column.left) < 1,
    );
    cells.forEach((cell) => cell.classList.add("pinned"));
  }

  function hintFor(box) {
    const headings = [...(box.tHead?.rows[0]?.cells ?? [])];
    const hidden = headings
      .filter((cell) => edges(cell).right + box.scrollLeft > edges(box).right + 1)
      .map((cell) => cell.textContent.trim().replace(/\s+/g, " "))
      .filter(Boolean);
    const names = hidden.length > 5 ? [...hidden.slice(0, 4), `${hidden.length - 4} more`] : hidden;
    const hint = document.createElement("p");
    hint.className = "scroll-hint";
    hint.textContent = `Scroll sideways for ${names.join(", ") || "the rest"}\u00a0→`;
    return hint;
  }

  // First let names wrap, and then try smaller letters, which stay only if they are enough.
  function tryToFit(table) {
    table.classList.remove("tight");
    if (overflows(table)) allowBreaks(table);
    if (overflows(table)) table.classList.add("tight");
    if (overflows(table)) table.classList.remove("tight");
  }

  function update() {
    main.querySelectorAll(".scroll-hint").forEach((hint) => hint.remove());
    main.querySelectorAll(".pinned").forEach((cell) => cell.classList.remove("pinned"));
    main.querySelectorAll("table").forEach(tryToFit);
    const boxes = [...main.querySelectorAll("table, pre, .cell-output")].filter(overflows);
    for (const box of boxes) {
      if (box.matches("table")) pinColumn(box);
      box.before(hintFor(box));
    }
  }

  let width = 0;
  new ResizeObserver(() => {
    if (main.clientWidth !== width) requestAnimationFrame(update);
    width = main.clientWidth;
  }).observe(main);
  main.addEventListener("toggle", update, true); // a <details> has opened
});
