"""Imports an engine afresh, with some of its modules changed in memory only."""

import ast
import os
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pathlib import Path
from types import CodeType, ModuleType


class Importer:
    """Starting afresh runs the lines that run at import, and empties the engine's caches."""

    def __init__(self, package: str, root: Path) -> None:
        self._package, self._root = package, root
        self._unchanged: dict[Path, CodeType] = {}
        self._changed: Mapping[Path, ast.Module] = {}

    @contextmanager
    def changing(self, trees: Mapping[Path, ast.Module]) -> Iterator[None]:
        """Within this, the engine is yet to be imported, and these trees are its files."""
        former, self._changed = self._forget(), trees
        sys.meta_path.insert(0, self)
        try:
            yield
        finally:
            sys.meta_path.remove(self)
            self._forget()
            sys.modules.update(former)

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path) if self._is_in_package(name) else None
        if spec and isinstance(spec.loader, SourceFileLoader):
            spec.loader = _Loader(name, spec.loader.path, self)
        return spec

    def code(self, path: Path) -> CodeType:
        if tree := self._changed.get(path):
            return compile(ast.fix_missing_locations(tree), path, "exec", dont_inherit=True)
        if path not in self._unchanged:
            self._unchanged[path] = compile(path.read_bytes(), path, "exec", dont_inherit=True)
        return self._unchanged[path]

    def _forget(self) -> dict[str, ModuleType]:
        names = [name for name, each in sys.modules.items() if self._may_hold_engine(name, each)]
        return {name: sys.modules.pop(name) for name in names}

    def _may_hold_engine(self, name: str, module: ModuleType) -> bool:
        """The project's other modules may have imported from it. A library has not."""
        top = name.partition(".")[0]
        file = str(getattr(module, "__dict__", {}).get("__file__"))
        is_local = top != "insuto" and file.startswith(f"{self._root}{os.sep}{top}")
        return is_local or self._is_in_package(name)

    def _is_in_package(self, name: str) -> bool:
        return f"{name}.".startswith(f"{self._package}.")


class _Loader(SourceFileLoader):
    """It neither reads nor writes bytecode."""

    def __init__(self, name: str, path: str, importer: Importer) -> None:
        super().__init__(name, path)
        self._importer = importer

    def get_code(self, fullname: str) -> CodeType:
        return self._importer.code(Path(self.path).resolve())
