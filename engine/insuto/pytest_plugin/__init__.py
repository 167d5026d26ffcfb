"""Makes `pytest` check an Insuto project: each example is a test, and so is each page.

pytest loads this in every project, so nothing more is imported until one proves to be Insuto's.
"""

import re
from pathlib import Path
from typing import TYPE_CHECKING

import pytest

if TYPE_CHECKING:
    from insuto.pytest_plugin.suite import Suite

pytest.register_assert_rewrite("insuto.testing")

_SUITE: "pytest.StashKey[Suite]" = pytest.StashKey()


def pytest_configure(config: pytest.Config) -> None:
    folders = (config.rootpath, *config.rootpath.parents)
    files = (folder / name for folder in folders for name in ("mkdocs.yml", "mkdocs.yaml"))
    settings = next((file for file in files if file.is_file()), None)
    if settings and re.search(b"insuto|INHERIT", settings.read_bytes().replace(b"\0", b"")):
        from insuto.pytest_plugin import suite

        if found := suite.Suite.of(settings):
            config.stash[_SUITE] = found


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    suite = parent.config.stash.get(_SUITE, None)
    return suite.collector(file_path, parent) if suite else None


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(session: pytest.Session, items: list[pytest.Item]) -> None:
    if suite := session.config.stash.get(_SUITE, None):
        items.extend(suite.remainder(session, items))
