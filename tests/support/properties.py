"""`EngineProperties` lives in `insuto.testing`; import it from there."""

from insuto.testing import EngineProperties

__all__ = ["EngineProperties"]
