"""This project's own site, as it would be published."""

import re
from html import unescape
from urllib.parse import unquote, urljoin, urlsplit

from tests.support.audits import page_paths


def test_no_title_is_escaped_twice(site_dir):
    texts = ((site_dir / page / "index.html").read_text("utf-8") for page in page_paths(site_dir))
    assert not [twice for text in texts for twice in re.findall(r"&amp;(?:amp|#39);.{,40}", text)]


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
