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

-- The README is one level above the pages that it links to.
local function from_the_root(link)
  link.target = link.target:gsub("^%./", ""):gsub("^[%w_/]+%.ipynb", "nbs/%0")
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
return { { Para = statement, Figure = screenshot } }
