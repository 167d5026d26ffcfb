"""The shared effects that cards are built from. "The player" is whoever carries the event out."""
