// Quarto's search takes a query for one phrase, and has no option to change that. This replaces
// its function `fuseSearch` by one that finds the pages with all the words, and keeps its box.
// `make check-site` types queries, so it notices if a new Quarto no longer calls that function.
document.addEventListener("DOMContentLoaded", () => {
  const FILLERS = new Set("a an and are can do does for how i in is my of on the to what with".split(" "));

  // Patterns for the starts of words, without their endings: "saving" also finds "save".
  function patternsOf(query) {
    const words = query.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
    const telling = words.filter((word) => !FILLERS.has(word));
    return (telling.length ? telling : words).map((word) => {
      const stem = word.replace(/^(.{3,}?)(ing|ed|ies|es|s|e|y)$/, "$1");
      return new RegExp(`(?<![\\p{L}\\p{N}])${stem}\\p{L}*`, "giu");
    });
  }

  const count = (pattern, text) => text.match(pattern)?.length ?? 0;
  const holdsAll = (patterns, text) => patterns.every((pattern) => count(pattern, text));
  const contents = (entry) => `${entry.section}\n${entry.text}`;

  // How well one section answers: by the words that it has, in its heading, and as a phrase.
  function score(entry, patterns, query) {
    let total = contents(entry).toLowerCase().includes(query.toLowerCase()) ? 10 : 0;
    for (const pattern of patterns) {
      const times = count(pattern, contents(entry));
      if (times) total += 10 + Math.log(times) + 5 * Math.sign(count(pattern, entry.section));
    }
    return total;
  }

  // First a page with the words in its title, then guides and examples, chapters, and reference.
  function rank({ title, href, crumbs }, patterns) {
    const part = crumbs?.[0];
    if (holdsAll(patterns, title)) return 0;
    if (part === "Guides" || part === "Examples" || href.startsWith("examples/")) return 1;
    return part === "Reference" || !part ? 3 : 2;
  }

  // A section as Quarto shows it, with the text around its rarest word.
  function result(entry, patterns, query) {
    const matches = patterns.map((pattern) => entry.text.match(pattern)).filter(Boolean);
    const rarest = matches.sort((a, b) => a.length - b.length)[0]?.[0];
    const isPhrase = entry.text.toLowerCase().includes(query.toLowerCase());
    return {
      ...entry,
      href: entry.href.replace(/#|$/, (hash) => `?q=${encodeURIComponent(query)}${hash}`),
      text: highlightMatch(isPhrase || !rarest ? query : rarest, entry.text),
    };
  }

  window.fuseSearch = (typed, fuse, { limit }) => {
    const query = typed.trim();
    const patterns = patternsOf(query);
    if (!fuse || !patterns.length) return [];
    const pages = new Map();
    for (const entry of fuse.getIndex().docs) {
      const page = entry.href.split("#")[0];
      pages.set(page, [...(pages.get(page) ?? []), entry]);
    }
    const found = [];
    for (const entries of pages.values()) {
      if (!holdsAll(patterns, [entries[0].title, ...entries.map(contents)].join("\n"))) continue;
      const scored = entries.map((entry) => ({ entry, score: score(entry, patterns, query) }));
      scored.sort((a, b) => b.score - a.score);
      const best = scored[0].score;
      const pageRank = rank(entries[0], patterns);
      // Quarto leads with a page's opening if that is among these, so only good sections are.
      const sections = scored.filter(({ score }) => score >= 0.8 * best).map(({ entry }) => entry);
      found.push({ rank: pageRank, best, sections: pageRank === 0 ? entries.slice(0, 1) : sections });
    }
    found.sort((a, b) => a.rank - b.rank || b.best - a.best);
    return found
      .slice(0, limit)
      .flatMap(({ sections }) => sections.map((entry) => result(entry, patterns, query)));
  };
});
