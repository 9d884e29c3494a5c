"""Finding citations as people write them. Whether they are sound is the checker's business."""

import re
from collections.abc import Callable, Iterator

from msgspec import Struct
from msgspec.structs import replace

from clausegate.documents.fold import fold
from clausegate.facts.patterns import pattern
from clausegate.law.numbers import NUMERAL, whole
from clausegate.law.statute import Number

_N = rf"\s*{NUMERAL}\s*"
_JOIN = r"(?:[、，,/]|以及|或者|[和及与或至到~～—-])"
_KINDS = (
    r"(?:法典?|条例|解释|规定|办法|细则|通则|总则|纪要|批复|决定|意见|规则)"
    r"(?:[（(]?[一二三四五1-5][）)]?|（(?:试行|.{0,4}(?:草案|稿))）)?"
)
_ANCHOR = (
    r"《(?P<title>(?:[^《》\n]|《[^《》\n]{1,60}》){1,120})》|[〈<＜](?P<angled>[一-鿿（）]{2,60})[〉>＞]"
    rf"|(?P<bare>第{_N}(?:{_JOIN}第?{_N}){{0,20}}条|(?<=[法典例释定则要）)])\s*\d{{1,5}}\s*条)"
    r"|(?P<named>(?:根据|依据|依照|按照|遵照|违反|(?=中华人民共和国))"
    r"(?P<name>[一-鿿]{2,20}?(?:法典|法|条例|通则|总则))(?=[，。；、及和与的等之有相以或]|规定|$))"
)
_PLACE = (
    rf"(?P<list>第?{_N}(?:{_JOIN}第?{_N}){{0,20}})(?P<unit>条(?![件例])|款|项)"
    r"(?:之(?P<insertion>[一二三四五六七八九十1-9]+))?"
)
_ITEM_BRACKETS = (
    rf"[（(](?={NUMERAL}[）)](?:{_JOIN}第?[（(]{NUMERAL}[）)])*\s*[项款])"
    rf"|(?<=[\d一二三四五六七八九十])[）)](?=(?:{_JOIN}第?[（(]{NUMERAL}[）)])*\s*[项款])"
)
_GARBLED = r"\s*第(?:\d+|[^条编章节，。；]{1,12})条(?![件例款])"
_SECTION_SIGN = r"(?<=[》法典例释]) ?(?:§|Art(?:icle|\.)?) ?(\d{1,5})(?!\d) ?条?"
_LINK = rf"\s*(?:{_JOIN}\s*){{0,2}}的?"
_LEAD_IN = (
    rf"\s*(?:[中的之]|第{_N}(?:分?编|章|节)|(?:总则|物权|合同|人格权|婚姻家庭|继承|侵权责任)编|通则|\s)*"
)
_ASIDE = r"\s*[（(](?P<aside>(?:[^（）()\n]|[（(][^（）()\n]{1,8}[）)]){1,50})[）)]"
_DEFINES = r"[简下]称为?[：\s]*[《“\"]?([^《》“”\"]+)"
_YEAR = r"(?:19|20)\d\d"
_EDITION = r"[（(]\s*((?:19|20)\d\d)[^（）()]{0,16}[）)]$|(?<=[法典例])((?:19|20)\d\d)年?(?:修[正订]|版)?$"
_EARLIER = (
    r"(?:(?P<year>(?:19|20)\d\d)\s*年?(?:修[正订改]|施行|颁布)?版?的?|(?P<old>[原旧老]|修[订改正]前的?))$"
)
_SUFFIX = r"(?:[一-鿿]{0,24}?(?:解释|规定)(?:[（(][一二三四五1-5][）)]|[一二三四五](?=第))?)"
_STATUTE = rf"{_KINDS}$"
_RUN = r"(?:[一-鿿〈〉]|[（(][一二三四五1-5试行]{1,2}[）)]|(?<=解释)[1-5])+$"
_LEAD = (
    r"根据|依据|依照|按照|参照|遵照|参见|违反|违背|适用|符合|援引|引用|属于|构成|基于|结合|对应|我国|现行|最新|以及|关于|详见|涉及|触犯"
    r"|[依据按见和与及或的了为是在于如即由受但系新原旧老而则对照从因有被将把用查看称指]"
)
_FOREIGN = (
    r"(?:[德法美英韩泰]国|日本|瑞士|香港|澳门|台湾|新加坡|意大利|俄罗斯|越南|欧盟|开曼)(?:地区|特区)?的?$"
)
_SAME = r"(?<!合)(?:[该同此]法典?|[该同](?:条例|解释|司法解释|规定|办法))$"
_OWN = r"(?:本|上述|前述|合同|协议|章程|有关|相关)(?:法|条例|规定|办法|细则|规则)$"
_ELSEWHERE = r"(?:合同|协议|章程|手册|制度|条款|订单|原文)[^依按据见和及与]{0,3}$|附件|本"
_CASE = (
    r"[（(〔\[【]\s*(?:19|20)\d\d\s*[）)〕\]】]\s*[一-鿿][一-鿿\d]{1,16}?[民刑行执商知赔破裁仲][一-鿿]{0,4}\s*\d{1,7}\s*号"
    r"|指导性?案例第?\s*\d{1,4}\s*号|第?\d{1,4}号指导性?案例"
)
_PRC = r"(?:PRC|Chinese|China|People.s Republic of China)"
_ENGLISH = (
    r"\b[Aa]rt(?:icles?|s?\.) (?P<list>(?:\d{1,5}(?:\(\d\))?(?:,? and |, )?){1,20}+) of (?:the )?"
    rf"(?P<before>{_PRC} )?(?P<title>(?:[A-Z][\w-]+ ){{1,5}}?(?:Law|Code))\b(?P<after> of (?:the )?{_PRC})?"
)


class Mention(Struct, frozen=True):
    """A title as written, and the place cited in it. `key` is None for a title that nobody knows."""

    start: int
    end: int
    title: str
    key: str | None
    year: int | None = None  # the edition that was asked for
    firm_year: bool = False  # false where the year may merely date the sentence
    earlier: bool = False  # 原《公司法》
    number: Number | None = None
    paragraph: int | None = None
    item: int | None = None
    guessed: bool = False  # an unknown title without 《》, which may have taken in the words before it


def case_numbers(text: str) -> list[tuple[int, int]]:
    return [match.span() for match in pattern(_CASE).finditer(fold(text))] if "号" in text else []


def in_english(text: str, resolve: Callable[[str], str | None]) -> Iterator[Mention]:
    """Article 585 of the PRC Civil Code. Other countries have a Civil Code too, so China must be named."""
    for found in (found for found in pattern(_ENGLISH).finditer(text) if found["before"] or found["after"]):
        law = Mention(*found.span(), found["title"], resolve(found["title"]))
        for article, paragraph in re.findall(r"(\d+)(?:\((\d)\))?", found["list"]):
            yield replace(law, number=(int(article), 0), paragraph=int(paragraph) if paragraph else None)


def mentions(text: str, resolve: Callable[[str], str | None]) -> list[list[Mention]]:
    """Chains in order of appearance: a title, then each article, paragraph or item listed after it."""
    return list(_Reader(text, resolve).chains())


class _Reader:
    def __init__(self, text: str, resolve: Callable[[str], str | None]) -> None:
        text = pattern(_ITEM_BRACKETS).sub(" ", fold(text))
        self.text = pattern(_SECTION_SIGN).sub(lambda found: f"{found[1]}条".rjust(len(found[0])), text)
        self.resolve = resolve
        self.defined: dict[str, Mention] = {}
        self.last: Mention | None = None

    def chains(self) -> Iterator[list[Mention]]:
        at = 0
        while anchor := pattern(_ANCHOR).search(self.text, at):
            floor, at = at, anchor.end()
            if anchor["bare"]:
                law = self._bare(floor, anchor.start())
            elif anchor["named"]:
                key = self.resolve(anchor["name"])
                law = Mention(*anchor.span("name"), anchor["name"], key) if key else None
                at = at if key else anchor.start() + 1
            else:
                law = self._bracketed(anchor)
            if law is None:
                if anchor["title"]:
                    self.last = None
                continue
            chain = list(self._places(law, anchor.start() if anchor["bare"] else law.end))
            if not chain:  # a number that cannot be read must not pass for a mere title
                garbled = pattern(_GARBLED).match(self.text, law.end)
                chain = [replace(law, end=garbled.end(), number=(0, 0)) if garbled else law]
            self.last = replace(law, end=chain[-1].end)
            at = max(at, chain[-1].end)
            yield chain

    def _bracketed(self, anchor: re.Match[str]) -> Mention | None:
        title, (start, end) = (anchor["title"] or anchor["angled"]).strip(), anchor.span()
        if title in self.defined:
            return replace(self.defined[title], start=start, end=end)
        edition = pattern(_EDITION).search(title)
        title = title[: edition.start()].strip() if edition else title
        # 《公司法解释》（三） goes on after the bracket.
        more = pattern(_SUFFIX).match(self.text, end) or re.compile(r"[（(][一二三四五][）)]").match(
            self.text, end
        )
        if (
            more
            and more[0] != "规定"
            and (self.resolve(title + more[0]) or _names_another(more[0], self.text, more.end()))
        ):
            title, end = title + more[0], more.end()
        key = self.resolve(title)
        if not key and not pattern(_STATUTE).search(title):
            return None
        law = self._dated(Mention(start, end, title, key))
        if edition:
            law = replace(law, year=int(edition[1] or edition[2]), firm_year=True)
        while aside := pattern(_ASIDE).match(self.text, law.end):
            if pattern(_PLACE).match(aside["aside"]):
                break
            law = replace(law, end=aside.end())
            if re.search("草案|稿$", aside["aside"]):
                law = replace(law, title=title + aside[0].strip(), key=None)
            if year := pattern(_YEAR).search(aside["aside"]):
                law = replace(
                    law, year=int(year[0]), firm_year=bool(re.search("修|版|^[0-9年]+$", aside["aside"]))
                )
            if defined := pattern(_DEFINES).search(aside["aside"]):
                self.defined[defined[1].strip()] = law
        return law

    def _bare(self, floor: int, at: int) -> Mention | None:
        """The law meant by an article that no 《》 stands before."""
        opening = max(floor, at - 70)
        before = self.text[opening:at].rstrip().rstrip("的中")
        edition = pattern(_EDITION).search(before)
        before = re.sub(r"(?<=民法典).{2,4}编$", "", before[: edition.start()] if edition else before)
        run = found[0] if (found := pattern(_RUN).search(before)) else ""
        end = opening + len(before)
        if self.last and (same := pattern(_SAME).search(run)):
            return replace(self.last, start=end - len(same[0]), end=at)
        if not pattern(_STATUTE).search(run) and not any(run.endswith(name) for name in self.defined):
            return self._continued(at)
        starts = [0, *(lead.end() for lead in pattern(_LEAD).finditer(run))]
        for title in (run[start:] for start in starts):
            if title in self.defined:
                return replace(self.defined[title], start=end - len(title), end=at)
            if len(title) > 1 and (key := self.resolve(title)):
                year = int(edition[1] or edition[2]) if edition else None
                return self._dated(Mention(end - len(title), at, title, key, year, bool(year)))
        title = run[
            max(start for start in starts if start == 0 or (len(run) - start > 2 and _clear(run, start))) :
        ]
        if len(title) < 3 or pattern(_OWN).search(title):
            return None
        return Mention(end - len(title), at, title, None, guessed=True)

    def _continued(self, at: int) -> Mention | None:
        """第586条 after 《民法典》第585条 is of the same law, unless another text is named."""
        if self.last is None or at - self.last.end > 200 or "\n" in self.text[self.last.end : at]:
            return None
        before = re.split(r"[，。；：、“”（）]", self.text[self.last.end : at])[-1]
        if pattern(_ELSEWHERE).search(before[-6:]) or "。" in self.text[self.last.end : at].rstrip("。”"):
            return None
        return replace(self.last, start=at, end=at)

    def _dated(self, law: Mention) -> Mention:
        before = self.text[max(0, law.start - 16) : law.start]
        if foreign := pattern(_FOREIGN).search(before):
            return Mention(law.start - len(foreign[0]), law.end, foreign[0] + law.title, None)
        if law.year or not (hint := pattern(_EARLIER).search(before)):
            return law
        return replace(law, year=int(hint["year"]) if hint["year"] else None, earlier=bool(hint["old"]))

    def _places(self, law: Mention, at: int) -> Iterator[Mention]:
        held: Mention | None = None
        gap = pattern(_LEAD_IN).match(self.text, at)
        while gap and (found := pattern(_PLACE).match(self.text, gap.end())):
            unit = found["unit"]
            if held is None and unit != "条":
                break
            for numeral in re.finditer(NUMERAL, found["list"]):
                value, end = whole(numeral[0]), found.start() + numeral.end()
                last = not re.search(NUMERAL, found["list"][numeral.end() :])
                start = law.start if held is None else max(held.end, found.start())
                if unit == "条" or held is None:
                    number = (value, whole(found["insertion"]) if last else 0)
                    new, narrows = replace(law, number=number), False
                elif unit == "款":
                    new, narrows = (
                        replace(held, paragraph=value, item=None),
                        held.paragraph is None and held.item is None,
                    )
                else:
                    new, narrows = replace(held, item=value), held.item is None
                if held and not narrows:
                    yield held
                held = replace(new, start=new.start if narrows else start, end=found.end() if last else end)
            aside = pattern(_ASIDE).match(self.text, found.end())
            gap = pattern(_LINK).match(self.text, aside.end() if aside else found.end())
        if held:
            yield held


def _names_another(words: str, text: str, end: int) -> bool:
    """《公司法》司法解释（九）第1条 cites an interpretation, known or not, and never the law itself."""
    return (
        bool(re.search(r"解释(?:[（(]?.[）)]?)?$", words))
        and len(words) < 16
        and text.startswith("第", end)
        and "第" not in words
    )


def _clear(run: str, start: int) -> bool:
    """Whether an unknown title surely begins here: after a word of citing, not after 和 or 的."""
    return run[:start] in ("和", "及", "与", "或") or run[:start].endswith(
        ("据", "照", "依", "见", "违反", "适用", "符合")
    )
