"""A binding's target that calls a function, as in `[2]{chaff(11)}`."""

import ast
import sys
from collections.abc import Mapping

from insuto.core.deadline import within
from insuto.pages.faults import suggest
from insuto.verify.crashes import FAILURES, describe
from insuto.verify.game import Game

_SECONDS = 5
_ALLOWED = (
    *(ast.Expression, ast.Call, ast.keyword, ast.Name, ast.Attribute, ast.Subscript, ast.Load),
    *(ast.Constant, ast.UnaryOp, ast.USub, ast.List, ast.Tuple, ast.Set, ast.Dict),
)
"""No arithmetic, which would be the page's own and confirm nothing."""


class Unresolved(Exception):
    """A target that leads nowhere. The message says how to mend it."""


def call(target: str, game: Game) -> object:
    try:
        code = ast.parse(target, mode="eval")
    except (SyntaxError, ValueError, RecursionError):
        code = None
    if code is None or not all(isinstance(node, _ALLOWED) for node in ast.walk(code)):
        raise Unresolved(f"`{target}` must be a call with plain values, as in `chaff(11)`")
    known = dict(_functions(game)) | game.box.ruleset.constants
    for node in ast.walk(code):
        if isinstance(node, ast.Name) and node.id not in known:
            raise Unresolved(f"the game has no `{node.id}`{suggest(node.id, known)}")
    try:
        steps = compile(ast.fix_missing_locations(_Steps().visit(code)), "<binding>", "eval")
        return within(_SECONDS, lambda: eval(steps, known | {"_step": _step}))
    except FAILURES as error:
        raise Unresolved(f"`{target}` raises {describe(error)}") from None


class _Steps(ast.NodeTransformer):
    """A dot reaches a key as well as an attribute, as in any other target."""

    def visit_Attribute(self, node: ast.Attribute) -> ast.Call:
        arguments = [self.visit(node.value), ast.Constant(node.attr)]
        return ast.Call(ast.Name("_step", ast.Load()), arguments, [])


def _step(whole: object, name: str) -> object:
    return whole[name] if isinstance(whole, Mapping) and name in whole else getattr(whole, name)


def _functions(game: Game) -> Mapping[str, object]:
    """Those that an engine's `rules` define. A plain module's are among its values."""
    rules = f"{game.box.ruleset.package}.rules."
    return {
        name: value
        for module, defined in list(sys.modules.items())
        if f"{module}.".startswith(rules)
        for name, value in vars(defined).items()
        if callable(value) and getattr(value, "__module__", "") == module
    }
