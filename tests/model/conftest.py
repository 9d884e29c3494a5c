import keyring
import pytest
from keyring.backends.fail import Keyring as NoKeyring

from clausegate.model import passages
from clausegate.store import keys
from model.server import Server
from reviews import review_of


@pytest.fixture(autouse=True)
def no_keyring(monkeypatch):
    """The user's own keyring is never touched."""
    monkeypatch.setattr(keyring.core, "_keyring_backend", NoKeyring())
    monkeypatch.setattr(keys, "_held", {})


@pytest.fixture
def server():
    with Server() as running:
        yield running


@pytest.fixture
def short_passages(monkeypatch):
    monkeypatch.setattr(passages, "SIZE", 90)


@pytest.fixture(scope="session")
def review(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CLAUSEGATE_HOME", str(tmp_path_factory.mktemp("home")))
        return review_of()
