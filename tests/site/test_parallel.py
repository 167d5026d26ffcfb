"""Work that is shared out gives what it would in one process."""

import os
import sys

import pytest

from insuto.site import parallel
from insuto.site.parallel import spread

pytestmark = [
    pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks"),
    pytest.mark.filterwarnings("ignore:.*multi-threaded:DeprecationWarning"),
]


@pytest.fixture(autouse=True)
def three_processes(monkeypatch):
    monkeypatch.setattr(parallel, "_processes", lambda: 3)


@pytest.mark.parametrize("size", [0, 1, 2, 7])
def test_results_come_in_order_from_several_processes(size):
    results = spread(lambda item: (item * item, os.getpid()), range(size))
    assert [square for square, _ in results] == [item * item for item in range(size)]
    assert len({process for _, process in results}) == min(size, 3)


@pytest.mark.parametrize("zero_at", range(3))
def test_an_error_in_any_share_is_raised_here(zero_at):
    with pytest.raises(ZeroDivisionError):
        spread(lambda item: 1 / (item - zero_at), range(3))


def test_the_share_of_a_fork_that_dies_is_done_here():
    here = os.getpid()
    assert spread(lambda item: -item if os.getpid() == here else os._exit(9), [1, 2]) == [-1, -2]


def test_a_system_that_refuses_to_fork(monkeypatch):
    def refuse():
        raise BlockingIOError

    monkeypatch.setattr(os, "fork", refuse)
    assert spread(str, range(4)) == ["0", "1", "2", "3"]
