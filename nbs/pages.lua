-- What Quarto adds to plain Markdown, so that the notebooks need no syntax of its own.

local STATEMENTS = { Theorem = true, Lemma = true, Corollary = true, Invariant = true }

-- On the site, a paragraph that opens with **Theorem** gets a rule beside it.
local function statement(paragraph)
  local first = paragraph.content[1]
  if first and first.t == "Strong" and STATEMENTS[pandoc.utils.stringify(first):match("^%a+")] then
    return pandoc.Div({ paragraph }, { class = "statement" })
  end
end

-- An image with the title "A screenshot" gets a frame, and its description is for those who
-- cannot see it.
local function screenshot(figure)
  local image = figure.content[1] and figure.content[1].content[1]
  if image and image.t == "Image" and image.title == "A screenshot" then
    image.classes:insert("screenshot")
    image.attributes["fig-alt"] = pandoc.utils.stringify(image.caption)
    figure.caption.long = pandoc.Blocks({ pandoc.Plain("A screenshot.") })
    return figure
  end
end

-- A block of plain text, such as pseudocode, gets an element for each line. So a line that is too
-- long for the screen can wrap under its own indentation.
local function plain_block(block)
  if block.classes[1] and block.classes[1] ~= "text" then
    return nil
  end
  local lines = pandoc.List()
  for line in (block.text .. "\n"):gmatch("(.-)\n") do
    local escaped = line:gsub("&", "&amp;"):gsub("<", "&lt;")
    lines:insert(('<span style="--indent: %dch">%s\n</span>'):format(#line:match("^ *"), escaped))
  end
  return pandoc.RawBlock("html", '<pre class="lines"><code>' .. table.concat(lines) .. "</code></pre>")
end

-- Notebooks link to the changelog's file, which works in JupyterLab. The site has a page for it.
local function to_the_changelog(link)
  link.target = link.target:gsub("%.%./CHANGELOG%.md", "changelog.qmd")
  return link
end

-- The changelog's page has a title, so the heading of the file that it includes would repeat it.
local function without_second_title(heading)
  if heading.level == 1 and pandoc.utils.stringify(heading) == "Changelog" then
    return {}
  end
end

-- A long cell of nothing but imports is folded, so that a chapter opens with its question.
local function imports(block)
  local rest, lines = (block.text .. "\n"):gsub("#[^\n]*", ""), select(2, block.text:gsub("\n", ""))
  rest = rest:gsub("from [%w_.]+ import %b()", ""):gsub("from [%w_.]+ import [^\n]+", "")
  if lines > 4 and not rest:gsub("import [^\n]+", ""):find("%S") then
    local opening = pandoc.RawBlock("html", "<details><summary>Imports</summary>")
    return { opening, block, pandoc.RawBlock("html", "</details>") }
  end
end

-- The README is one level above the pages that it links to.
local function from_the_root(link)
  link.target = link.target:gsub("^%./", ""):gsub("^[%w_/]+%.ipynb", "nbs/%0"):gsub("^%.%./", "")
  return link
end

local function with_alt_text(image)
  local text = image.attributes["fig-alt"]
  if text then
    return pandoc.RawInline("html", ('<img src="%s" alt="%s" />'):format(image.src, text))
  end
end

if quarto.doc.is_format("gfm") then
  return { { Link = from_the_root, Image = with_alt_text } }
end
quarto.doc.add_html_dependency({ name = "book", scripts = { "search.js", "scrolling.js" } })
return {
  {
    Para = statement,
    Figure = screenshot,
    CodeBlock = plain_block,
    Link = to_the_changelog,
    Header = without_second_title,
  },
}
