"""What a browser needs in order to install the site, and to open it with no signal."""

from collections.abc import Iterator

from insuto.browser.service import to_json
from insuto.site.model import Site
from insuto.site.static import ASSETS
from insuto.site.templating import render

FOLDER = f"{ASSETS}/offline"
WORKER = "service-worker.js"
"""At the root, since a worker serves only what is below it."""
PAPER = "#fbf8f1"


def app_files(site: Site) -> Iterator[tuple[str, bytes]]:
    """The worker, the page that it shows for what is not kept, and each language's manifest."""
    yield WORKER, f'import "./{FOLDER}/worker.js";\n'.encode()
    notice = render("not-kept.html", site_name=site.name, languages=site.interface, site=site)
    yield "not-kept.html", notice.encode()
    icons = [
        {
            "src": f"../{FOLDER}/icon-{size}.png",
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": purpose,
        }
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    for language, words in site.interface.items():
        manifest = {
            "name": site.name,
            "description": words.say("language.invitation"),
            "lang": language,
            "start_url": f"./{site.index}",
            "scope": "../",
            "display": "standalone",
            "background_color": PAPER,
            "theme_color": PAPER,
            "icons": icons,
        }
        yield f"{language}/app.webmanifest", to_json(manifest).encode()
