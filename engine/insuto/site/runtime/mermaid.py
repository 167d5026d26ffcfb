"""Mermaid, which draws flowcharts in the reader's browser. The site carries its own copy."""

from pathlib import Path

from insuto.core import BadInput
from insuto.site.runtime import npm
from insuto.site.static import ASSETS

VERSION = "12.4.0"
FOLDER = f"{ASSETS}/mermaid-{VERSION}/"
SCRIPT = f"{FOLDER}mermaid.tiny.js"
HASHES = {
    "dist/mermaid.tiny.js": "a8dfc9308a24d5615530800936a4837391746c9c0d9271a4f6e9fc6e45f7eb6f",
    "LICENSE": "ec9fb67dcb25eccc416ed56e1aab819222c805a2a4bfe4cb19e7556bf2ffde80",
    "THIRD_PARTY_NOTICES": "f02144da250c3edd48ec98363e65b5504d9d3470f6d18e830b20800b33f9b6d6",
}


def is_used_by(html: str) -> bool:
    return f'{SCRIPT}"' in html


def library_files() -> dict[str, Path]:
    """By their paths in the site."""
    try:
        folder = npm.Package("@mermaid-js/tiny", VERSION, HASHES).folder()
    except npm.Unavailable as reason:
        raise BadInput(
            f"the site's flowcharts need Mermaid, which npm fetches once, but {reason}; install "
            "Node.js and go online, or mark each `mermaid` fence `not-run` to show it as text"
        ) from None
    names = (Path(each).name for each in HASHES)
    return {FOLDER + name: folder / name for name in names}
