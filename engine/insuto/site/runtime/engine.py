"""A game's engine for the browser: its zip, and a manifest for each language."""

from hashlib import sha256
from typing import Any

from insuto.pages.blocks import Directive
from insuto.site.model import Site
from insuto.site.runtime.bundle import bundle
from insuto.site.static import ASSETS
from insuto.verify.game import Game

_PLAIN = "insuto.browser.plain:BOX"


def engine_files(site: Site, game: Game) -> tuple[dict[str, bytes], dict[str, dict[str, Any]]]:
    """The zip and the manifests, by their paths in the site. None if the browser needs none."""
    if not any(each.kind.needs_engine for page in game.pages for each in page.all(Directive)):
        return {}, {}
    if game.has_engine:
        box = site.project.games[game.id]
        zipped = bundle(game.box.ruleset.package, box.partition(":")[0])
    elif site.libraries is None:
        return {}, {}
    else:
        box, zipped = _PLAIN, bundle(*site.libraries)
    # A name that changes with the engine keeps a cached one from meeting newer pages.
    path = f"{ASSETS}/engine/{game.id}.{sha256(zipped).hexdigest()[:12]}.zip"
    manifest = {"bundle": path, "bundleSize": len(zipped), "box": box}
    return {path: zipped}, {
        f"{ASSETS}/engine/{game.id}.{language}.json": manifest | {"links": site.rules(language)}
        for language in site.interface
    }
