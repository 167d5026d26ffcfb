"""Pyodide, the Python that runs in the reader's browser."""

from pathlib import Path

from insuto.site.runtime import npm
from insuto.site.static import ASSETS

VERSION = "314.0.7"
FOLDER = f"{ASSETS}/pyodide-{VERSION}/"
CDN = f"https://cdn.jsdelivr.net/pyodide/v{VERSION}/full/"
HASHES = {
    "pyodide.mjs": "6f1d60f7bf529beb300f0f47983c921d3982363640ba20af0e38efdddbc66109",
    "pyodide.asm.mjs": "f7cdc8ece80678ceb712f8e65ebe6d3a83203a180c399865f49612a051693635",
    "pyodide.asm.wasm": "cc36e3cab04fdfc9a63ff13eb52eae2b911bf46c025cc7b281f394bd3de1d5e6",
    "python_stdlib.zip": "fa1957e5777068fc4f7437f96d860ae2fbe9c19732ba06c84e004ec16dd7dd7a",
    "pyodide-lock.json": "5dc2fc119108bc148c7457dc86e7675b5c87e1cafd420b9c34c1eaef7b36c010",
}
"""The files that are needed, each with its SHA-256."""
SIZES = {
    "pyodide.asm.wasm": 9_598_218,
    "python_stdlib.zip": 2_545_637,
    "pyodide-lock.json": 119_077,
}
"""Of those that are not modules, and that the worker fetches behind a progress bar."""
NOTICE = f"""\
This folder holds Pyodide {VERSION}, unmodified. Its source is at
https://github.com/pyodide/pyodide/tree/{VERSION}

Pyodide is subject to the terms of the Mozilla Public License, v. 2.0. You can obtain a copy
of the licence at https://mozilla.org/MPL/2.0/

It includes Python and its standard library, copyright the Python Software Foundation, under
the licence at https://docs.python.org/3/license.html
"""


def find_runtime() -> Path | None:
    """The folder of Pyodide's files. None, after a notice, if the site must use the CDN."""
    try:
        return npm.Package("pyodide", VERSION, HASHES).folder()
    except npm.Unavailable as reason:
        npm.log.warning("%s, so the site will load Pyodide from its official CDN, %s", reason, CDN)
        return None


def runtime_files() -> dict[str, bytes | Path]:
    """By their paths in the site. There are none if the site must use the CDN."""
    if (folder := find_runtime()) is None:
        return {}
    return {FOLDER + name: folder / name for name in HASHES} | {
        f"{FOLDER}NOTICE.txt": NOTICE.encode()
    }
