import pytest

from clausegate.library.catalog import Library
from reviews import review_of


@pytest.fixture(scope="session")
def review(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CLAUSEGATE_HOME", str(tmp_path_factory.mktemp("home")))
        return review_of()


@pytest.fixture
def library():
    return Library()
