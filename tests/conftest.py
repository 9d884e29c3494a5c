import os

import pytest

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """No test touches the real user's folders."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("CLAUSEGATE_HOME", str(folder))
    monkeypatch.setattr("clausegate.law.shelf.PREBUILT", folder / "prebuilt.sqlite3")
    return folder
