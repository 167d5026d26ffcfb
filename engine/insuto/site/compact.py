"""HTML as it is kept. A whole site's is held at once, and as text it would fill the memory."""

import zlib


def pack(html: str) -> bytes:
    return zlib.compress(html.encode(), level=1)


def unpack(packed: bytes) -> str:
    return zlib.decompress(packed).decode()
