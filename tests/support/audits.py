"""What every page must live up to, for the tests and for the benchmark that sweeps all pages."""

import gzip
from functools import cache
from urllib.parse import unquote

from insuto.site.runtime.npm import Package

AXE = Package(
    "axe-core",
    "4.14.1",
    {"axe.min.js": "29348999450cdf2849a8e70b7912fc2da85a849da39c0d0d5394f51d4a9ed95c"},
)
MEDIAN_BYTES, MOST_BYTES = 80_000, 150_000
PHONE_WIDTH = 360

RUN_AXE = """async ([scheme, options]) => {
  document.body.dataset.mdColorScheme = scheme;
  const { violations } = await axe.run(document, { resultTypes: ["violations"], ...options });
  return violations
    .filter(({ impact }) => ["serious", "critical"].includes(impact))
    .map(({ id, nodes: [{ target, failureSummary }] }) =>
      `${id} (${scheme}) at ${target}: ${failureSummary.replace(/\\s+/g, " ")}`);
}"""
UNFOLD = """async () => {
  for (const details of document.querySelectorAll("article details")) details.open = true;
  for (const each of document.querySelectorAll(".insuto-unfold input")) each.checked = true;
  for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
}"""
"""What is folded away would escape an audit."""
FETCHED = "() => [location.href, ...performance.getEntriesByType('resource').map(e => e.name)]"


def page_paths(site):
    """Of every page in a language, from the site's root."""
    folders = (path.parent.relative_to(site) for path in site.glob("*/**/index.html"))
    return sorted(f"{folder.as_posix()}/" for folder in folders)


def axe_source():
    return (AXE.folder() / "axe.min.js").read_text("utf-8")


def violations(page, axe):
    """What axe-core finds serious or critical, all unfolded. In the dark only colours differ."""
    page.evaluate(UNFOLD)
    page.evaluate(axe)
    page.add_style_tag(content="* { transition: none !important }")  # No colour is half-way.
    colours = {"runOnly": ["color-contrast", "link-in-text-block"]}
    return page.evaluate(RUN_AXE, ["default", {}]) + page.evaluate(RUN_AXE, ["slate", colours])


def weight(page, site, root):
    """The gzipped bytes of all that a page has fetched from `root`, which serves `site`."""
    paths = {unquote(url.removeprefix(root).partition("?")[0]) for url in page.evaluate(FETCHED)}
    return sum(_gzipped(site / path) for path in paths)


@cache
def _gzipped(path):
    file = path / "index.html" if path.is_dir() else path
    return len(gzip.compress(file.read_bytes(), compresslevel=6))


def overflow(page):
    """How far a page scrolls sideways, in pixels, with its examples open."""
    page.evaluate(UNFOLD)
    return page.evaluate("document.documentElement.scrollWidth") - page.viewport_size["width"]
