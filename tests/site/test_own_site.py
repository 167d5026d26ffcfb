"""This project's own site, as it would be published."""

import re
from html import unescape
from urllib.parse import unquote, urljoin, urlsplit

import pytest
from tests.support.audits import page_paths

# Each article is laid out in one open page, which is far quicker than loading them all.
TOO_WIDE = """async (urls) => {
  document.documentElement.className = "no-js";
  const found = [];
  for (const url of urls) {
    const source = new DOMParser().parseFromString(await (await fetch(url)).text(), "text/html");
    document.querySelector("article").replaceWith(source.querySelector("article"));
    if (document.documentElement.scrollWidth > innerWidth) found.push(url);
  }
  return found;
}"""


def test_every_link_is_relative_and_lands_on_its_anchor(site_dir):
    texts = {
        page: (site_dir / page / "index.html").read_text("utf-8") for page in page_paths(site_dir)
    }
    ids = {page: set(re.findall(r' id="([^"]+)"', text)) for page, text in texts.items()}
    broken = []
    for page, text in texts.items():
        for link in set(re.findall(r'<[a-z]+ [^<>]*?\b(?:href|src)="([^"]*)"', text)):
            target = urlsplit(urljoin(f"/root/{page}", unescape(link)))
            path = unquote(target.path).removeprefix("/root/")
            if path in ids:
                is_found = target.fragment in {"", *ids[path]}
            else:
                is_found = not path.startswith("/") and (site_dir / path).is_file()
            if not (is_found or target.scheme):
                broken.append((page, link))
    assert {"en/", "ja/"} <= texts.keys()
    assert not broken


@pytest.mark.parametrize("language", ["en", "ja"])
def test_no_page_scrolls_sideways_on_a_phone(open_page, site_url, site_dir, language):
    paths = [path for path in page_paths(site_dir) if path.startswith(f"{language}/")]
    page = open_page(f"{site_url}{language}/twilight-struggle/", width=360)
    assert page.evaluate(TOO_WIDE, [site_url + path for path in paths]) == []
