"""Each party keeps one name throughout, and no party appears who was never introduced."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher

from clausegate.checks.computed.mechanical.names import Name, changes, differs, key_of
from clausegate.checks.computed.mechanical.names_en import english_names
from clausegate.checks.computed.mechanical.verdicts import agreed, conflict, doubt, summary
from clausegate.checks.context import Context
from clausegate.checks.verdict import Verdict, computed
from clausegate.facts.patterns import after, before, pattern
from clausegate.facts.text import Sentence
from clausegate.library.schema import Check

_ENDING = "公司|合伙）|事务所|中心|研究[院所]|大学|学院|医院|合作社|工作室|经营部|商行|[厂店]"
_BODY = rf"[一-鿿a-z0-9（）()·]{{2,36}}(?:{_ENDING}|银行|[支分]行|学校|委员会|局)"
_PERSON = r"[一-鿿]{2,4}(?=$|[\s，。；（(、])"
_LABEL = (
    r"[甲乙丙丁戊]方|[一-鿿]{1,4}[方人]|(?:用[人工]|派遣)单位|劳动者|公司|员工|客户|服务商|供应商|房东"
    r"|租客|业主|店家"
)
_ASIDE = r"[（(][^（）()]{1,16}[）)] ?"
_LABELLED = (
    rf"(?<![一-鿿])({_LABEL})(?:名称|签[字名章]|盖章)? ?((?:{_ASIDE}){{0,2}})：[\s_]*(?:{_ASIDE})?"
    rf"(?:({_BODY})|({_PERSON}))"
)
_NOT_A_PARTY = r"代表|代理|联系|负责|经办|收件|签[字收约]|见证|审[核批]|[对双一地]方|收货|监理|设计|制表"
_NOT_A_PERSON = (
    r"[签盖的应某]|代表|地址|电话|日期|[甲乙丙丁]方|姓名|名称|[年月方人]$|负责|公司|单位|委托|身份"
)
_NOT_A_BODY = r"[应按的由某]|负责|[甲乙]方|^(?:有限|分)?公司|xx"
_ACCOUNT = (
    r"(?:户名|账户名称?|开户名称?|收款(?:人|单位|方)(?:名称)?|抬头|单位名称)[为是：\s]*|[甲乙丙丁]方[（(即]?"
)
_RELATED = (
    r"[子母分]公司|关联|目标公司|标的公司|持有|控股|股权|设立|下称|简称|第三[方人]|原名|更名|担保|保证人"
    r"|债务人"
)
_KIN = r"(?:联系人|配偶|代表人?|[之其儿][子女父母兄弟妻]|见证人|代理人|保证人)[为是：\s]*"
_FORMS = r"(?:股份)?有限(?:责任)?公司"
_LONGEST_PERSON = 4
_MOST_PARTIES = 8


@computed
def check(context: Context, _: Check) -> Iterator[Verdict]:
    if context.language == "en":
        return summary(context, english_names(context))
    labelled = sorted((*_introduced(context), *_labelled(context)), key=lambda name: name.place.block)
    known: list[Name] = []
    found = [*_by_label(context, labelled, known)]
    keys = {name.key for name in labelled}
    for first in known[:_MOST_PARTIES]:
        found += (_person if len(first.key) <= _LONGEST_PERSON else _body)(context, first, keys)
    return summary(context, (*found, *_strangers(context)), once=True)


def _introduced(context: Context) -> Iterator[Name]:
    """The parties as they were found for the review, which may be from a sentence and not a labelled line."""
    for party in context.parties:
        name = party.name.lower()
        for sentence in context.text.find([name])[:1] if not pattern("xx|×|某").search(name) else ():
            at = sentence.text.index(name)
            quoted = context.text.evidence(sentence, at, at + len(name))
            yield Name(key_of(name), quoted, frozenset((party.label, *party.aliases)))


def _labelled(context: Context) -> Iterator[Name]:
    """甲方（盖章）：名称, wherever it stands."""
    for sentence in context.text.find(["："]):
        for match in pattern(_LABELLED).finditer(sentence.text):
            group, unlikely = (3, _NOT_A_BODY) if match[3] else (4, _NOT_A_PERSON)
            if pattern(_NOT_A_PARTY).search(match[1]) or pattern(unlikely).search(match[group]):
                continue
            alias = after(f" ?{_ASIDE}", sentence.text, match.end())
            aside = pattern("以下|[简下]称|称为?|签.|盖章|代表人?").sub(
                " ", match[2] + (alias[0] if alias else "")
            )
            labels = frozenset((match[1], *pattern(_LABEL).findall(aside)))
            yield Name(key_of(match[group]), context.text.evidence(sentence, *match.span(group)), labels)


def _by_label(context: Context, labelled: list[Name], known: list[Name]) -> Iterator[Verdict]:
    """Adds each party's first name to `known`. A further contract in the file has its own parties."""
    document = context.document
    current: list[Name] = []
    for name in labelled:
        part = document.part_at(name.place.block)
        if document.outline.parts[part].kind == "contract":
            current = [first for first in current if document.part_at(first.place.block) == part]
        meant = [first for first in current if first.labels & name.labels]
        signing = pattern("[盖签公]章|签[字名]").search(context.text.plain[name.place.block])
        if not meant and signing and all(name.key != first.key for first in current):
            meant = [first for first in current if _likeness(first, name) >= 0.6]
        first = max(meant, key=lambda first: (name.key in first.key, _likeness(first, name)), default=None)
        if first is None or name.place.block - first.place.block < 2:
            known += [name] if all(name.key != other.key for other in current) else []
            current.append(name)
        elif name.key in first.key:
            yield agreed(first.place, name.place)
        elif (len(first.key) > _LONGEST_PERSON) == (len(name.key) > _LONGEST_PERSON):
            yield _renamed(context, first, name, swapped=any(other.key == name.key for other in current))


def _renamed(context: Context, first: Name, name: Name, *, swapped: bool) -> Verdict:
    """An annex may reuse a label for someone else."""
    same_part = context.document.part_at(first.place.block) == context.document.part_at(name.place.block)
    certain = swapped or first.key[:4] == name.key[:4] or any(label[0] in "甲乙丙丁" for label in name.labels)
    if _likeness(first, name) >= 0.5 or (same_part and certain):
        return differs(context, first, name)
    zh = f"同一称谓下出现“{first.place.quote}”和“{name.place.quote}”两个名称。"
    return doubt(context, [name.place, first.place], zh, "One label is given to two names.")


def _likeness(first: Name, second: Name) -> float:
    one, other = (pattern(_FORMS).sub("", name.key) for name in (first, second))
    return SequenceMatcher(None, one, other, False).ratio()


def _body(context: Context, first: Name, keys: set[str]) -> Iterator[Verdict]:
    """An affiliate may have a like name, so a name that the text explains is left alone."""
    ending = pattern(f"(?:{_ENDING})$").search(first.key)
    for sentence in context.text.find([ending[0]]) if ending and len(first.key) > 6 else ():
        text = sentence.text
        for match in re.finditer(ending[0] if ending else "", text):
            name = _lookalike(context, first, sentence, match.end())
            if not name or any(name.key in key or (len(key) > 4 and key in name.key) for key in keys):
                continue
            changed = changes(first.key, name.key)
            meant = before(_ACCOUNT, text, name.place.start - sentence.start)
            related = pattern(_RELATED).search(text)
            stray = not related and context.text.joined.count(name.place.quote.lower()) == 1
            slip = (changed == 1 or _likeness(first, name) == 1) and not after(
                "（(?:以?下|简称)", text, match.end()
            )
            if slip or ((meant or stray) and (changed <= 2 or first.key[:4] == name.key[:4])):
                yield differs(context, first, name)


def _lookalike(context: Context, first: Name, sentence: Sentence, end: int) -> Name | None:
    """The stretch of text before `end` that is most like the name."""
    window = sentence.text[max(end - len(first.key) - 8, 0) : end]
    window = pattern(r"[^一-鿿a-z0-9（）]").split(window)[-1]
    if len(set(window) & set(first.key)) * 3 < len(set(first.key)) * 2:
        return None
    tails = [window[at:] for at in range(len(window))]
    alike = [tail for tail in tails if tail.startswith(first.key[:4])] or tails
    written = min(alike, key=lambda tail: (changes(first.key, key_of(tail)), abs(len(tail) - len(first.key))))
    return Name(key_of(written), context.text.evidence(sentence, end - len(written), end))


def _person(context: Context, first: Name, keys: set[str]) -> Iterator[Verdict]:
    """A three-character name with one character changed, which occurs only once."""
    if len(first.key) != 3 or first.key.isascii():
        return
    surname, middle, last = list(first.key)
    for sentence in context.text.find([surname]):
        for match in pattern(f"{surname}(?:{middle}[一-鿿]|[一-鿿]{last})").finditer(sentence.text):
            stray = match[0] not in keys and context.text.joined.count(match[0]) == 1
            ends = after(r"$|\W|名下|本人|[的应向在与和]", sentence.text, match.end())
            labelled = sentence.text.endswith(tuple(first.labels), 0, match.start())
            if stray and (ends or labelled) and not before(_KIN, sentence.text, match.start()):
                yield differs(context, first, Name(match[0], context.text.evidence(sentence, *match.span())))


def _strangers(context: Context) -> Iterator[Verdict]:
    """A 丙方 who is mentioned in passing, and never introduced."""
    for label in ("丙方", "丁方") if context.text.has("甲方", "乙方") else ():
        sentences = context.text.find([label])
        introduced = pattern(rf"{label}\s*(?:[：:）)”（(盖签]|$)|称.{{0,3}}{label}|作为{label}")
        if 0 < len(sentences) < 4 and not any(introduced.search(sentence.text) for sentence in sentences):
            places = [context.text.evidence(s, at := s.text.index(label), at + 2) for s in sentences]
            yield conflict(
                context, places, f"此处出现“{label}”，但合同当事人中没有{label}。", f"There is no {label}."
            )
