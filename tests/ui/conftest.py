import pytest

from reviews import SALE, review_of
from ui.driver import Driver


@pytest.fixture
def window(qtbot):
    return Driver(qtbot)


@pytest.fixture
def contract(tmp_path):
    path = tmp_path / "饲料买卖合同.txt"
    path.write_text(SALE, encoding="utf-8")
    return path


@pytest.fixture(scope="session")
def review(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CLAUSEGATE_HOME", str(tmp_path_factory.mktemp("home")))
        return review_of()
