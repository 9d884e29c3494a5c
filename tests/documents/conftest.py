import pytest

from clausegate.documents.reader import read_document
from clausegate.domain.errors import Refusal


@pytest.fixture
def read(tmp_path):
    def read(data, name="contract", **options):
        path = tmp_path / name
        path.write_bytes(data)
        return read_document(path, **options)

    return read


@pytest.fixture
def cause(read):
    def cause(data, name="contract", **options):
        with pytest.raises(Refusal) as refusal:
            read(data, name, **options)
        assert refusal.value.message.zh and refusal.value.message.en
        return refusal.value.cause

    return cause
