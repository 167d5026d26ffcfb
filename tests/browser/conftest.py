import pytest
from tests.support.projects import copy_rulebook
from tests.support.sites import build_site, serving


@pytest.fixture(scope="session")
def ferry_site(chromium, tmp_path_factory):
    """The toy game's site, for what is the same in every game."""
    folder = tmp_path_factory.mktemp("ferry")
    return build_site(copy_rulebook(folder / "project"), folder / "site")


@pytest.fixture(scope="session")
def ferry_url(ferry_site):
    with serving(ferry_site) as url:
        yield url
