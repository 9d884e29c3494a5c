import pytest

from clausegate.library.catalog import Library


@pytest.fixture
def library():
    return Library()
