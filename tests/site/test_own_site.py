"""This project's own site, as it would be published."""

import re
from html import unescape
from urllib.parse import unquote, urljoin, urlsplit


def pages(site_dir):
    paths = (path.parent.relative_to(site_dir) for path in site_dir.glob("*/**/index.html"))
    return sorted(f"{path.as_posix()}/" for path in paths)


def test_every_link_is_relative_and_lands_on_its_anchor(site_dir):
    texts = {page: (site_dir / page / "index.html").read_text("utf-8") for page in pages(site_dir)}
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


def test_no_page_scrolls_sideways_on_a_phone_or_logs_an_error(open_page, site_url, site_dir):
    page = open_page(f"{site_url}en/", width=360)
    # Every page would otherwise have the browser index the whole site for search.
    page.route("**/workers/search*", lambda route: route.fulfill(content_type="text/javascript"))
    too_wide = []
    for path in pages(site_dir):
        page.goto(site_url + path)
        if page.evaluate("document.documentElement.scrollWidth") > 360:
            too_wide.append(path)
    assert not too_wide
