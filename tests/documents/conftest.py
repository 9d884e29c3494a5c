from functools import partial

import pytest

from clausegate.documents.reader import read_document
from refusals import cause_of


@pytest.fixture
def read(tmp_path):
    def read(data, name="contract", **options):
        path = tmp_path / name
        path.write_bytes(data)
        return read_document(path, **options)

    return read


@pytest.fixture
def cause(read):
    return partial(cause_of, read)
