"""What lies in each place of a pile, and who knows it."""

from typing import TypeAlias

Slots: TypeAlias = tuple[str | None, ...]
"""Cards from the top down. None is one that has not been seen. A face-down card that is named
has been seen by both players, on its way into the pile, unless it is a `secret`."""

NOBODY = "nobody"
_SHUFFLE = "secret:shuffle"


def secret(seat: str, card: str) -> str:
    """The slot of a face-down card that one player alone has seen."""
    return f"secret:{seat}:{card}"


def is_secret(slot: str) -> bool:
    return slot.startswith("secret:")


def identity(slot: str) -> str:
    return slot.split(":", 2)[2] if is_secret(slot) else slot


def shuffled(number: int, card: str) -> str:
    """One of the slots that a shuffle has mixed. They hold its cards between them, wherever they
    go, but which holds which is left to chance until it is turned up."""
    return f"{_SHUFFLE}{number}:{card}"


def shuffle_of(slot: str | None) -> int:
    """The number of the shuffle that mixed it, or else 0."""
    if slot and slot.startswith(_SHUFFLE):
        return int(slot.removeprefix(_SHUFFLE).partition(":")[0])
    return 0


def card_in(slot: str | None) -> str | None:
    """None if chance has yet to settle it."""
    return identity(slot) if slot and not shuffle_of(slot) else None


def as_seen(slots: Slots, seat: str | None) -> Slots:
    if not any(map(is_secret, filter(None, slots))):
        return slots
    own = secret(str(seat), "")
    return tuple(None if s and is_secret(s) and not s.startswith(own) else s for s in slots)
