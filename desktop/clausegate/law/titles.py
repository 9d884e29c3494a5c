"""The spellings of a title that mean the same text. A title that is merely similar never matches."""

import re
from functools import cache

from msgspec import Struct

from clausegate import bundle

_NOISE = re.compile(r"[\s《》〈〉<>＜＞«»“”\"()（）、·]|中华人民共和国|^中国(?=.{2,8}法典?$)")
_COURT = re.compile(r"^(?:最高人民法院|最高法院?|最高院)(?!.*最高)")
_PART = re.compile(r"(?<=解释|规定)[1-5]$")
_FORMULA = re.compile(
    r"^关于(?:审理|适用|办理)?|(?:民事)?(?:纠纷)?(?:民事)?(?:案件)?中?(?:具体)?(?:适用|应用)法律|(?:民事)?(?:纠纷)?案件"
    r"|纠纷|若干|问题|有关|的"
)
_KIND = re.compile(r"(?:(?<!公)司法解释|规定)(?=[一二三四五]?$)")


class Names(Struct, frozen=True):
    """data/law/titles.yaml."""

    aliases: dict[str, tuple[str, ...]]  # title -> short titles
    successors: dict[str, str]  # where the repealing text is not the successor


def key(title: str) -> str:
    """A title without brackets, spaces, the state's name or the court's."""
    return _PART.sub(lambda n: "一二三四五"[int(n[0]) - 1], _COURT.sub("", _NOISE.sub("", title)))


def short_key(title: str) -> str:
    """An interpretation as lawyers shorten it: its subject, 解释 and its part."""
    return _KIND.sub("解释", _FORMULA.sub("", key(title)))


def aliased(written: str) -> str | None:
    """The full title for a listed short title."""
    return _aliases().get(re.sub("(?<!公)司法解释", "解释", key(written)))


def brief(title: str) -> str:
    """For a narrow list, where interpretations would all begin alike."""
    return (
        short_key(title)
        if title.startswith("最高人民法院关于") and "解释" in short_key(title)[-3:]
        else key(title)
    )


def printed(title: str) -> str:
    """The title as it stands between 《》 in a citation."""
    return title.removeprefix("中华人民共和国").replace("《", "〈").replace("》", "〉")


@cache
def names() -> Names:
    return bundle.load(bundle.DATA / "law" / "titles.yaml", Names)


@cache
def _aliases() -> dict[str, str]:
    return {key(alias): title for title, aliases in names().aliases.items() for alias in aliases}
