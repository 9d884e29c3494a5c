import pytest

from reviews import SALE
from ui.driver import Driver


@pytest.fixture
def window(qtbot):
    return Driver(qtbot)


@pytest.fixture
def contract(tmp_path):
    path = tmp_path / "饲料买卖合同.txt"
    path.write_text(SALE, encoding="utf-8")
    return path
