import pytest

from clausegate.law.importer import import_path
from law.archives import archive


@pytest.fixture
def library(tmp_path):
    return import_path(archive(tmp_path / "laws.zip"))
