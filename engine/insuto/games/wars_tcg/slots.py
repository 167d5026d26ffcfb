"""What lies in each place of a pile, and who knows it."""

from typing import TypeAlias

Slots: TypeAlias = tuple[str | None, ...]
"""Cards from the top down. None is one that has not been seen. A face-down card that is named
has been seen by both players, on its way into the pile, unless it is a `secret`."""


def secret(seat: str, card: str) -> str:
    """The slot of a face-down card that one player alone has seen."""
    return f"secret:{seat}:{card}"


def is_secret(slot: str) -> bool:
    return slot.startswith("secret:")


def identity(slot: str) -> str:
    return slot.split(":", 2)[2] if is_secret(slot) else slot


def as_seen(slots: Slots, seat: str | None) -> Slots:
    if not any(map(is_secret, filter(None, slots))):
        return slots
    own = secret(str(seat), "")
    return tuple(None if s and is_secret(s) and not s.startswith(own) else s for s in slots)
