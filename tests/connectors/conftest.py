import keyring
import pytest
from keyring.backends.fail import Keyring as NoKeyring

from clausegate.store import keys
from connectors.server import serving


@pytest.fixture(autouse=True)
def no_keyring(monkeypatch):
    """The user's own keyring is never touched."""
    monkeypatch.setattr(keyring.core, "_keyring_backend", NoKeyring())
    monkeypatch.setattr(keys, "_held", {})


@pytest.fixture(scope="session")
def running():
    with serving() as state:
        yield state


@pytest.fixture
def http(running):
    running.mood, running.calls = "", []
    return running
