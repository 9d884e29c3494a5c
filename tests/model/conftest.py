import pytest

from clausegate.model import passages
from model.server import Server


@pytest.fixture
def server():
    with Server() as running:
        yield running


@pytest.fixture
def short_passages(monkeypatch):
    monkeypatch.setattr(passages, "SIZE", 90)
