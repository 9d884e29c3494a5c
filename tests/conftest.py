import os

import keyring
import pytest
from hypothesis import settings
from keyring.backends.fail import Keyring as NoKeyring

from clausegate.store import keys
from reviews import SALE, review_of

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """No test touches the real user's folders."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("CLAUSEGATE_HOME", str(folder))
    monkeypatch.setattr("clausegate.law.shelf.PREBUILT", folder / "prebuilt.sqlite3")
    return folder


@pytest.fixture(autouse=True)
def no_keyring(monkeypatch):
    """The user's own keyring is never touched."""
    monkeypatch.setattr(keyring.core, "_keyring_backend", NoKeyring())
    monkeypatch.setattr(keys, "_held", {})


@pytest.fixture(scope="session")
def review(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CLAUSEGATE_HOME", str(tmp_path_factory.mktemp("home")))
        return review_of()


@pytest.fixture
def contract(tmp_path):
    path = tmp_path / "饲料买卖合同.txt"
    path.write_text(SALE, encoding="utf-8")
    return path
