"""Each party keeps one name throughout, and no party appears who was never introduced."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher

from msgspec import Struct

from clausegate.checks.computed.mechanical.report import agreed, conflict, doubt, summary
from clausegate.checks.context import Context
from clausegate.checks.verdict import Verdict, computed
from clausegate.domain.document import Evidence
from clausegate.facts.quantities_numbers import after, before, pattern
from clausegate.library.schema import Check

_ENDINGS = (
    "公司",
    "合伙）",
    "事务所",
    "中心",
    "研究院",
    "研究所",
    "大学",
    "学院",
    "医院",
    "合作社",
    "工作室",
    "经营部",
    "商行",
    "厂",
    "店",
)
_BODY = rf"[一-鿿a-z0-9（）()·]{{2,36}}(?:{'|'.join(_ENDINGS)}|银行|[支分]行|学校|委员会|局)"
_PERSON = r"[一-鿿]{2,4}(?=$|[\s，。；（(、])"
_LABEL = r"[甲乙丙丁戊]方|[一-鿿]{1,4}[方人]|用[人工]单位|派遣单位|劳动者|公司|员工|客户|服务商|供应商"
_NOT_A_PARTY = (
    r"代表|代理|联系|负责|经办|收件|签[字收约]|见证|审[核批]|对方|双方|一方|地方|收货|监理|设计|制表"
)
_NOT_A_NAME = (
    r"[签盖]|代表|地址|电话|日期|[甲乙丙丁]方|姓名|名称|[年月]$|负责|[的应]|公司|单位|委托|身份|[方人]$"
)
_ACCOUNT = r"(?:户名|账户名称?|开户名称?|收款(?:人|单位|方)(?:名称)?|抬头|单位名称)[为是：\s]*"
_RELATED = r"子公司|母公司|分公司|关联|目标公司|标的公司|持有|控股|下称|简称|第三[方人]|原名|更名|affiliate|subsidiar|parent|formerly|f/k/a"
_FORMS = r"(?:股份)?有限(?:责任)?公司"
_SUFFIX = r"(?:Inc|INC|Incorporated|LLC|L\.L\.C|Ltd|LTD|Limited|LIMITED|Corp|CORP|Corporation|CORPORATION|GmbH|LLP|PLC|plc)\b"
_COMPANY = rf"(?:[A-Z][\w&'’-]*\.? ){{0,5}}[A-Z][\w&'’-]*\.?,? {_SUFFIX}"
_SHORT_FORMS = {"incorporated": "inc", "limited": "ltd", "corporation": "corp"}


class _Name(Struct, frozen=True):
    """`key` is the name without the spacing, case and brackets that do not matter."""

    key: str
    place: Evidence
    labels: frozenset[str] = frozenset()


@computed
def check(context: Context, _: Check) -> Iterator[Verdict]:
    if context.language == "en":
        return summary(context, _english(context))
    labelled = list(_labelled(context))
    known: list[_Name] = []
    found = [*_by_label(context, labelled, known)]
    found += _in_prose(context, known, labelled)
    return summary(context, (*found, *_strangers(context)))


def _key(name: str) -> str:
    return pattern(r"[\W_]").sub("", name.lower())


def _differs(context: Context, first: _Name, later: _Name) -> Verdict:
    one, other = first.place.quote, later.place.quote
    return conflict(
        context,
        [later.place, first.place],
        f"当事人名称前作“{one}”，此处却作“{other}”。",
        f"The party is named “{one}”, but here “{other}”.",
    )


def _labelled(context: Context) -> Iterator[_Name]:
    """甲方（盖章）：名称, wherever it stands."""
    line = rf"(?<![一-鿿])({_LABEL})(?:名称)? ?((?:[（(][^（）()]{{1,16}}[）)] ?){{0,2}})：[\s_]*(?:[（(][^（）]{{1,6}}[）)] ?)?(?:({_BODY})|({_PERSON}))"
    for sentence in context.text.find(
        ("方：", "人：", "）：", "位：", "者：", "司：", "工：", "户：", "商：", "称：")
    ):
        for match in pattern(line).finditer(sentence.text):
            group = 3 if match[3] else 4
            if pattern(_NOT_A_PARTY).search(match[1]) or (match[4] and pattern(_NOT_A_NAME).search(match[4])):
                continue
            if match[3] and pattern("[应按的由]|负责|[甲乙]方|^(?:有限|分)?公司").search(match[3]):
                continue
            alias = after(r" ?[（(][^（）()]{2,16}[）)]", sentence.text, match.end())
            aside = pattern("以下|简称|下称|称为?|签.|盖章|代表人?").sub(
                " ", match[2] + (alias[0] if alias else "")
            )
            labels = {match[1], *pattern(_LABEL).findall(aside)}
            yield _Name(
                _key(match[group]), context.text.evidence(sentence, *match.span(group)), frozenset(labels)
            )


def _by_label(context: Context, labelled: list[_Name], known: list[_Name]) -> Iterator[Verdict]:
    """Adds each party's first name to `known`. A further contract in the file has its own parties."""
    document = context.document
    current: list[_Name] = []
    for name in labelled:
        part = document.part_at(name.place.block)
        if (
            current
            and part != document.part_at(current[-1].place.block)
            and document.outline.parts[part].kind == "contract"
        ):
            current = []
        same_label = [first for first in current if first.labels & name.labels]
        if not same_label and pattern("[盖签公]章|签[字名]").search(context.text.plain[name.place.block]):
            signed = any(name.key in first.key for first in current)
            same_label = [
                f for f in current if _likeness(f.key, name.key) >= 0.6 and (not signed or name.key in f.key)
            ]
        if match := next((first for first in same_label if name.key in first.key), None):
            yield agreed(match.place, name.place)
            continue
        first = max(same_label, key=lambda first: _likeness(first.key, name.key), default=None)
        if first is None or name.place.block - first.place.block < 2:
            current.append(name)
            known.append(name)
        elif (len(first.key) > 4) == (len(name.key) > 4):
            swapped = any(other.key == name.key for other in current)
            same_part = document.part_at(first.place.block) == part
            if _likeness(first.key, name.key) >= 0.5 or (
                same_part
                and (
                    swapped
                    or first.key[:4] == name.key[:4]
                    or any(label[0] in "甲乙丙丁" for label in name.labels)
                )
            ):
                yield _differs(context, first, name)
            else:
                yield doubt(
                    context,
                    [name.place, first.place],
                    f"同一称谓下出现“{first.place.quote}”和“{name.place.quote}”两个名称。",
                    "One label is given to two names.",
                )


def _likeness(first: str, second: str) -> float:
    return SequenceMatcher(
        None, pattern(_FORMS).sub("", first), pattern(_FORMS).sub("", second), False
    ).ratio()


def _changed(first: str, second: str) -> int:
    """How many characters must change to make one name the other."""
    steps = SequenceMatcher(None, first, second, False).get_opcodes()
    return sum(max(b - a, d - c) for step, a, b, c, d in steps if step != "equal")


def _in_prose(context: Context, known: list[_Name], labelled: list[_Name]) -> Iterator[Verdict]:
    """An affiliate may have a like name, so a loose likeness counts only where the party must be meant."""
    known = known + [
        _Name(_key(p.name), p.evidence)
        for p in context.parties
        if p.name and p.evidence and all(_key(p.name) != k.key for k in known)
    ]
    keys = {name.key for name in known}
    for first in known[:8]:
        ending = next((ending for ending in _ENDINGS if first.key.endswith(ending)), "")
        if len(first.key) <= 4:
            yield from _person(context, first, keys)
        for sentence in context.text.find([ending]) if len(first.key) > 6 else ():
            text = sentence.text
            for match in re.finditer(ending, text):
                window = pattern(r"[^一-鿿a-z0-9（）]").split(
                    text[max(match.end() - len(first.key) - 8, 0) : match.end()]
                )[-1]
                if len(set(window) & set(first.key)) * 3 < len(set(first.key)) * 2 or any(
                    key in _key(window) for key in keys if len(key) > 4
                ):
                    continue
                written = min(
                    (window[at:] for at in range(len(window))),
                    key=lambda w: (_changed(first.key, _key(w)), abs(len(w) - len(first.key))),
                )
                start = match.end() - len(written)
                name = _Name(_key(written), context.text.evidence(sentence, start, match.end()))
                if any(name.key in key for key in keys) or any(
                    name.place.overlaps(other.place) for other in labelled
                ):
                    continue
                changed = _changed(first.key, name.key)
                meant = before(rf"{_ACCOUNT}|[甲乙丙丁]方[（(即]?", text, start)
                unexplained = not pattern(_RELATED).search(text) and context.text.joined.count(written) == 1
                if (
                    changed == 1
                    or _likeness(first.key, name.key) == 1
                    or (meant and changed <= 4)
                    or (unexplained and changed <= 2)
                ):
                    yield _differs(context, first, name)


def _person(context: Context, first: _Name, keys: set[str]) -> Iterator[Verdict]:
    for sentence in context.text.find(("户名", "收款人", "姓名", "本人")):
        for match in pattern(rf"(?:{_ACCOUNT}|姓名：|本人)({_PERSON})").finditer(sentence.text):
            if match[1] not in keys and len(first.key) > 2 and _changed(first.key, match[1]) == 1:
                yield _differs(
                    context, first, _Name(match[1], context.text.evidence(sentence, *match.span(1)))
                )


def _strangers(context: Context) -> Iterator[Verdict]:
    if not context.text.has("甲方", "乙方"):
        return
    for label in ("丙方", "丁方"):
        sentences = context.text.find([label])
        introduced = rf"{label}\s*(?:[：:）)”]|[（(]|$|[盖签])|称.{{0,3}}{label}|作为{label}"
        if (
            sentences
            and len(sentences) < 4
            and not any(pattern(introduced).search(s.text) for s in sentences)
        ):
            places = [context.text.evidence(s, at := s.text.index(label), at + 2) for s in sentences]
            yield conflict(
                context, places, f"此处出现“{label}”，但合同当事人中没有{label}。", f"There is no {label}."
            )


def _english(context: Context) -> Iterator[Verdict]:
    """The names that are given a defined term or are the parties' are the true ones."""
    names: list[tuple[_Name, tuple[str, ...], bool]] = []
    words = (" inc", "llc", "l.l.c", " ltd", " limited", " corp", "gmbh", " llp", " plc")
    for sentence in context.text.find(words):
        text = context.text.plain[sentence.block][sentence.start : sentence.end]
        for match in pattern(_COMPANY).finditer(text):
            tokens = tuple(_SHORT_FORMS.get(key, key) for word in match[0].split() if (key := _key(word)))
            defined = bool(after(r"[^()]{0,200}\([^()]{0,40}[“\"]", text, match.end()))
            name = _Name("".join(tokens), context.text.evidence(sentence, *match.span()))
            names.append((name, tokens, defined or bool(pattern(_RELATED).search(sentence.text))))
    known = [(name, tokens) for name, tokens, defined in names if defined]
    parties = [
        (n, t) for n, t in known if any(p.name and n.key[:8] in _key(p.name) for p in context.parties)
    ] or known[:2]
    for name, tokens, defined in names:
        if any(name.key.endswith(first.key) or first.key.endswith(name.key) for first, _ in known):
            yield agreed(name.place)
            continue
        for first, own in parties[:6] if not defined else ():
            tail = tokens[-len(own) :]
            swapped = sum(a != b for a, b in zip(own, tail, strict=False)) if len(tail) == len(own) else 9
            if swapped == 1 and (
                own[-1] != tail[-1] or (_changed(first.key, "".join(tail)) <= 2 and len(first.key) > 9)
            ):
                yield _differs(context, first, name)
                break
            if swapped == 1 and len(own) > 2 and own[0] == tail[0]:
                signing = len(context.text.plain[name.place.block]) < len(name.place.quote) + 40
                like = f"“{name.place.quote}” is like the party “{first.place.quote}”."
                yield (
                    _differs(context, first, name)
                    if signing
                    else doubt(context, [name.place, first.place], like, like)
                )
                break
