import pytest
from tests.support.projects import copy_rulebook
from tests.support.sites import build_site, serving


@pytest.fixture(scope="session")
def ferry_url(chromium, tmp_path_factory):
    """The toy game's site, for what is the same in every game."""
    folder = tmp_path_factory.mktemp("ferry")
    with serving(build_site(copy_rulebook(folder / "project"), folder / "site")) as url:
        yield url
