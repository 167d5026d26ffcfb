"""Packs the running Insuto as a wheel, so that a new project can install it with no index."""

from base64 import urlsafe_b64encode
from hashlib import sha256
from importlib.metadata import distribution
from pathlib import Path

import insuto
from insuto.site.runtime.archive import zip_of

_WHEEL = b"Wheel-Version: 1.0\nGenerator: insuto\nRoot-Is-Purelib: true\nTag: py3-none-any\n"
_METADATA = ("METADATA", "entry_points.txt", "licenses/LICENSE")


def own_wheel() -> tuple[str, bytes]:
    """Its file name and its content. Equal sources give equal bytes."""
    installed = distribution("insuto")
    stem = f"insuto-{installed.version}"
    info = f"{stem}.dist-info"
    files = {f"insuto/{name}": data for name, data in files_of(Path(*insuto.__path__)).items()}
    for name in _METADATA:
        if text := installed.read_text(name):
            files[f"{info}/{name}"] = text.encode()
    files[f"{info}/WHEEL"] = _WHEEL
    record = [f"{name},sha256={_digest(data)},{len(data)}\n" for name, data in files.items()]
    files[f"{info}/RECORD"] = "".join([*record, f"{info}/RECORD,,\n"]).encode()
    return f"{stem}-py3-none-any.whl", zip_of(files)


def files_of(folder: Path) -> dict[str, bytes]:
    """The contents of a folder's files, by their paths from it, without Python's caches."""
    return {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for path in sorted(folder.rglob("*"))
        if path.is_file() and path.parent.name != "__pycache__"
    }


def _digest(data: bytes) -> str:
    return urlsafe_b64encode(sha256(data).digest()).rstrip(b"=").decode()
