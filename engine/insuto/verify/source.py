"""Reads files as authors save them. Everything else sees clean text."""

import codecs
import re
from pathlib import Path
from unicodedata import normalize

from insuto.verify.faults import Unreadable

_LINE_END = re.compile(r"\r\n?")
_MARKS = {
    codecs.BOM_UTF32_LE: "UTF-32",
    codecs.BOM_UTF32_BE: "UTF-32",
    codecs.BOM_UTF16_LE: "UTF-16",
    codecs.BOM_UTF16_BE: "UTF-16",
}
# Strictest first: most EUC-JP also decodes as Shift_JIS, and nearly anything as Windows-1252.
_LEGACY = {"euc_jp": "EUC-JP", "cp932": "Shift_JIS"}
_JAPANESE = re.compile(r"[ぁ-ヿ]|[一-鿿]{2}")


def read_source(path: Path) -> str:
    """A UTF-8 file's text, cleaned. Any other file raises `Unreadable`."""
    try:
        data = path.read_bytes()
    except OSError as error:
        raise Unreadable(path, 1, f"this file cannot be read: {error.strerror}") from None
    try:
        text = data.decode("utf-8")
    except UnicodeDecodeError as error:
        raise _wrong_encoding(path, data, error.start) from None
    if _is_utf16(data):
        raise _wrong_encoding(path, data, 0)
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise Unreadable(path, line, "this line holds a NUL character; remove it")
    return clean(text)


def clean(text: str) -> str:
    """Composed characters and plain line ends, with no BOM, tabs or trailing spaces.

    Lines keep their numbers.
    """
    text = normalize("NFC", _LINE_END.sub("\n", text.replace("\ufeff", "")))
    lines = (line.rstrip() for line in text.expandtabs(4).split("\n"))
    return "\n".join(lines).rstrip("\n") + "\n"


def odd_space(line: str) -> str | None:
    """A likely reason why a line of TOML or YAML does not parse, since it cannot be seen."""
    for space, name in (("\u3000", "full-width"), ("\xa0", "no-break")):
        if space in line.partition('"')[0]:
            return f"this line has a {name} space; use plain spaces"
    return None


def _is_utf16(data: bytes) -> bool:
    """It has a zero beside each line end, and beside every other ASCII character."""
    return data.count(0) > max(data.count(b"\n"), 1)


def _wrong_encoding(path: Path, data: bytes, offset: int) -> Unreadable:
    line = data.count(b"\n", 0, offset) + 1
    return Unreadable(path, line, f"this file seems to be in {_encoding(data)}; save it as UTF-8")


def _encoding(data: bytes) -> str:
    for mark, name in _MARKS.items():
        if data.startswith(mark):
            return name
    if _is_utf16(data):
        return "UTF-16"
    for codec, name in _LEGACY.items():
        try:
            if _JAPANESE.search(data.decode(codec)):
                return name
        except UnicodeDecodeError:
            continue
    return "a legacy encoding such as Windows-1252 or Shift_JIS"
