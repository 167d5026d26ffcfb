"""Checks the game as it stands, and notes meanwhile what comes to each place that is to change."""

import ast
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise
from pathlib import Path
from time import monotonic

from insuto.pages.faults import Fault
from insuto.pages.pages import Pages
from insuto.verify.audit.importing import Importer
from insuto.verify.audit.mutations import Mutation, parse
from insuto.verify.check import Check
from insuto.verify.selection import Selection

visited: set[int] = set()
"""The numbers of the mutations whose probes have run."""
_PROBE = f"__import__('sys').modules[{__name__!r}].visited.update"


@dataclass
class Reach:
    """What runs the code that one mutation changes."""

    at_import: bool = False
    examples: list[str] = field(default_factory=list)
    """For a constant, those that read it. Behind a cache, only the first to call is seen."""
    at_all: bool = False
    """Claims, diagrams and the pages' own code count too."""
    slowest: float = 0
    """The seconds that the import or the slowest example takes with no fault."""


def survey(
    pages: Pages, game: str, importer: Importer, files: Sequence[Path], chosen: Sequence[Mutation]
) -> tuple[list[Reach], list[Fault]]:
    """Each mutation's reach, and the faults that the game has before any is planted."""
    reaches, moments = [Reach() for _ in chosen], [monotonic()]

    def lately_reached() -> list[Reach]:
        moments.append(monotonic())
        found = [reaches[number] for number in visited]
        visited.clear()
        for reach in found:
            reach.at_all = True
        return found

    visited.clear()
    with importer.changing({path: _probed(path, chosen) for path in files}):
        selection = Selection(pages.project, game, pages=pages)
        for reach in lately_reached():
            reach.at_import = True
        if loaded := selection.game:
            for example in loaded.examples:
                loaded.run(example)
                for reach in lately_reached():
                    reach.examples.append(example)
        slowest = max(end - start for start, end in pairwise(moments))
        faults = Check(selection, "leave").report.faults
        lately_reached()
    return [replace(each, slowest=slowest) for each in reaches], faults


def _probed(path: Path, chosen: Sequence[Mutation]) -> ast.Module:
    """A probe costs nothing until it is reached, where tracing would slow every line."""
    tree = parse(path)
    nodes = list(ast.walk(tree))
    # A pattern can hold no call, so its statement's subject stands in for it.
    stand_ins: dict[ast.AST, ast.AST] = {
        inner: node.subject
        for node in nodes
        if isinstance(node, ast.Match)
        for case in node.cases
        for inner in ast.walk(case.pattern)
    }
    stand_ins |= {node: node.value for node in nodes if isinstance(node, ast.AugAssign)}
    reads = [each for each in nodes if isinstance(each, ast.Name) and type(each.ctx) is ast.Load]
    probes = defaultdict[ast.AST, list[int]](list)
    for number, mutation in enumerate(chosen):
        own = [nodes[mutation.node]] if mutation.path == path else []
        for node in (*own, *(each for each in reads if each.id == mutation.constant)):
            probes[stand_ins.get(node, node)].append(number)

    class Probing(ast.NodeTransformer):
        def visit(self, node: ast.AST) -> ast.AST:
            self.generic_visit(node)
            if not (isinstance(node, ast.expr) and node in probes):
                return node
            probe = ast.parse(f"{_PROBE}({probes[node]})", mode="eval").body
            for each in ast.walk(probe):
                ast.copy_location(each, node)
            return ast.copy_location(ast.BoolOp(ast.Or(), [probe, node]), node)

    Probing().visit(tree)
    return tree
