import pytest

from clausegate import bundle


@pytest.fixture
def file(tmp_path, monkeypatch, home):
    monkeypatch.setattr(bundle, "ROOT", tmp_path / "bundle")
    for folder in (bundle.ROOT, home / "config"):
        folder.mkdir()
    path = bundle.ROOT / "words.yaml"
    path.write_text("clause: 3.10\nword: 定金\n", encoding="utf-8")
    return path


def load(file):
    return bundle.load(file, dict[str, str])


def test_a_bundled_file_is_parsed_once(file, monkeypatch):
    first = load(file)
    monkeypatch.delattr("yaml.load")
    assert load(file) == first == {"clause": "3.10", "word": "定金"}


def test_a_changed_file_is_parsed_again(file):
    load(file)
    file.write_text("clause: 3.11\n")
    assert load(file) == {"clause": "3.11"}


@pytest.mark.parametrize("damage", [lambda b: b"", lambda b: b[:-5], lambda b: b.replace(b"3.10", b"3.19")])
def test_a_damaged_copy_is_replaced(file, home, damage):
    first = load(file)
    (kept,) = (home / "data" / "cache").iterdir()
    sound = kept.read_bytes()
    kept.write_bytes(damage(sound))
    assert load(file) == first
    assert kept.read_bytes() == sound


def test_a_cache_that_cannot_be_written_is_done_without(file, home):
    (home / "data").write_text("in the way")
    assert load(file)["clause"] == "3.10"


def test_a_file_from_elsewhere_is_not_kept(file, home):
    own = file.rename(file.parent.parent / "own.yaml")
    assert load(own)["word"] == "定金"
    assert not (home / "data").exists()
