import pytest

from ui.driver import Driver


@pytest.fixture
def window(qtbot):
    return Driver(qtbot)
