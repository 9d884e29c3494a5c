import pytest

from connectors.server import serving


@pytest.fixture(scope="session")
def running():
    with serving() as state:
        yield state


@pytest.fixture
def http(running):
    running.mood, running.calls = "", []
    return running
