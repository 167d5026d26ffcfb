"""Replays the text log of the official digital edition on the ordinary engine.

`entries` turns the text into options, by the `preamble`, and typed `lines`, by the `grammar`. The
`driver` then answers each of the engine's decisions with the `choices` that those lines suggest,
works out the `expectations` that the engine's events raise, and has the `tally` tick them off.
"""

from insuto.games.twilight_struggle.logs.driver import read_log

__all__ = ["read_log"]
