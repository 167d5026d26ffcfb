"""What the browser runs the examples of a game with no engine against."""

from typing import Any

from insuto.core import BaseState, Box, Ruleset

BOX: Box[Any] = Box(Ruleset("", "insuto.core", BaseState, object, lambda _: BaseState()))
