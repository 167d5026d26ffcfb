"""Pyodide, the Python that runs in the reader's browser: fetched once, checked and cached."""

import logging
import os
import shutil
import subprocess
import tarfile
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from insuto.core import BadInput

VERSION = "314.0.7"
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

_NPM_SECONDS = 120
# Not one of MkDocs's loggers, on which a warning would fail a strict build.
_log = logging.getLogger("insuto")


class Unavailable(Exception):
    """npm cannot supply the runtime."""


def find_runtime() -> Path | None:
    """The folder of Pyodide's files. None, after a notice, if the site must use the CDN."""
    folder = _cache() / f"pyodide-{VERSION}"
    if all(_is_intact(folder / name) for name in HASHES):
        return folder
    try:
        _fetch(folder)
    except (Unavailable, OSError, tarfile.TarError) as reason:
        _log.warning("%s, so the site will load Pyodide from its official CDN, %s", reason, CDN)
        return None
    return folder


def _cache() -> Path:
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "insuto"


def _is_intact(file: Path) -> bool:
    return file.is_file() and sha256(file.read_bytes()).hexdigest() == HASHES[file.name]


def _fetch(folder: Path) -> None:
    if (npm := shutil.which("npm")) is None:
        raise Unavailable("npm is not installed")
    _log.warning("Fetching Pyodide %s with npm, to keep in %s", VERSION, folder)
    folder.mkdir(parents=True, exist_ok=True)
    # Files are moved in whole, so two builds at once never see half of one.
    with TemporaryDirectory(dir=folder.parent) as scratch:
        files = _unpack(_pack(npm, Path(scratch)))
        if wrong := [file.name for file in files if not _is_intact(file)]:
            raise BadInput(
                f"the Pyodide {VERSION} that npm fetched is not the one that Insuto pins: the hash "
                f"of {wrong[0]} differs; check npm's registry, and run `npm cache verify`"
            )
        for file in files:
            file.replace(folder / file.name)


def _pack(npm: str, scratch: Path) -> Path:
    command = [npm, "pack", f"pyodide@{VERSION}", "--ignore-scripts", "--fetch-retries=0"]
    try:
        subprocess.run(command, cwd=scratch, capture_output=True, timeout=_NPM_SECONDS, check=True)
    except subprocess.SubprocessError as error:
        raise Unavailable(f"`npm pack pyodide@{VERSION}` failed") from error
    return scratch / f"pyodide-{VERSION}.tgz"


def _unpack(package: Path) -> list[Path]:
    """Only the pinned names are written, whatever else the archive holds."""
    wanted = {f"package/{name}": package.with_name(name) for name in HASHES}
    with tarfile.open(package) as archive:
        for member in archive:
            if member.name in wanted and (content := archive.extractfile(member)):
                wanted[member.name].write_bytes(content.read())
    return list(wanted.values())
