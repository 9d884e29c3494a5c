"""The parties of a Chinese contract: 甲方（出租方）：X and its many relatives."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from clausegate.documents.fold import fold
from clausegate.domain.facts import Party
from clausegate.facts.parties.block import beneath, beside, evidence_of, opening
from clausegate.facts.text import ContractText

_ORDINAL = "[甲乙丙丁戊己庚]方"
_ORDINALS = ("甲方", "乙方", "丙方", "丁方")
_ENDING = "(?:方|人|单位|商|者|机构|企业|公司|银行|户)"
_NOT_A_PARTY = (
    "代表|代理人|联系|负责|经办|签[字约署订收名]|开户|[账帐]户|收[款件货]|见证|鉴证|公证|审[核批]|制定|监制|编制|填|紧急|居住人|共有"
    "|监护|地[址方点]|[双各对一三四]方|当事人|以下|如下|其[他中]|[的由向为在或及是应]|管理部门|备案|登记|发证|所有权?人|产权人|^法人|自然人|^个人"
)
_FIELD = (
    "住所|住址|(?:注册|通[讯信]|联系|办公|单位|家庭|户籍)?地址|法定|法人|统一社会|社会信用|营业执照|居民身份|公民身份|身份证|证件|联系|电话|手机"
    "|邮[编政箱]|(?:委托|授权)代[理表]|代表人|负责人|开户|性别|国籍|(?:合同)?编号|签[订约署]|日期|根据|依据|鉴于|为了|[甲乙][、乙]"
)
_CALLED = "(?:以下|下文|下)?(?:均|统一?|合|简)*称(?:之?为|作)?[：:]?"
_SHORT_NAME = f"[（(][^（()）]{{0,12}}?({_CALLED}[^（()）]+|{_ORDINAL}|(?<=[（(])“[^（()）]+”)[）)]"
_SEAL = "盖章|签[字章名]|公章|[全名]称|姓名|^章$|手印|捺印|填写|^[男女]$|^个人$"
_BRACKETS = r"(?:\s*[（(【][^（()）【】]{1,40}[）)】])*"
_COMPANY = "(?:公司|集团|银行|事务所|研究[院所]|中心|大学|医院|合作社|合伙）|厂)$"
_NO_NAME = (
    r"[：:{}□☐]|[xX×*＊]{2}|^[（(]|年 *月|^年$|应当|有权|不得|是指|下文|^依照"
    r"|^(?:其他|有限公司|律师事务所|备案机关|注册用户|负担)$"
)
_USER = ("您", "用户")
_OPERATOR = ("我们", "本公司", "本平台", "平台")
_LINE = 400
_RECURS = 3


def chinese_parties(text: ContractText, role_words: Sequence[str]) -> list[Party]:
    words = sorted({word for word in role_words if not word.isascii()}, key=len, reverse=True)
    parties: list[Party] = []
    head = opening(text)
    for block in head:
        for mention in _mentions(text, block, words):
            _merge(parties, mention)
    if len(parties) < 2 or not all(party.name for party in parties):
        complete = len(parties) > 1
        main = text.document.outline.parts[0]
        for block in range(head.stop, main.last + 1):
            if len(line := text.plain[block]) < 80 and "：" in line and re.search("方|人|单位", line[:8]):
                for mention in _mentions(text, block, words):
                    _merge(parties, mention, add=not complete and _is_known(mention, words))
    parties = _principals(text, parties, words)
    if len(parties) < 2:
        for mention in (found for block in head for found in _companies(text, block)):
            _merge(parties, mention, add=len(parties) < 2)
    if _uses(text, "您") and not text.has("甲方") and not (len(parties) > 1 and all(p.name for p in parties)):
        parties = _user_and_operator(text, parties) or parties
    return parties if len(parties) > 1 else _with_recurring(text, parties, words)


def _mentions(text: ContractText, block: int, words: list[str]) -> Iterator[Party]:
    label = f"(?:{'|'.join((_ORDINAL, *map(re.escape, words)))})[一二三1-9]?"
    line = _line(text, block, label)
    head = (
        rf"(?:(?<![一-鿿])(?P<free>[一-鿿]{{1,9}}?{_ENDING})|(?P<known>{label}))"
        rf"(?P<slash>(?: ?/ ?[一-鿿A-Za-z ]{{2,20}})*)"
        rf"(?P<brackets>{_BRACKETS})\s*(?:(?<!用人)单位)?(?:名称|姓名|全称|盖章|签章|签字)?{_BRACKETS}"
        rf"\s*(?:[：:]|$|(?<=[）)])(?=[ _])|(?= {{2}}|_))"
    )
    fields = [field for match in re.finditer(head, line) if (field := _field(match, label))]
    for (start, end, called), (stop, _, _) in zip(fields, [*fields[1:], (len(line), 0, [])], strict=False):
        colon = line[end - 1] in "：:"
        before = line[:start].strip()
        if (not colon and before and start == fields[0][0]) or re.search(r"[，。的由向]$", before):
            continue
        value = line[end:stop]
        if not value.strip() and len(fields) == 1:
            value = beside(text, block) or _name_below(text, block)
        if not value or re.match(rf"\s*{label}", value):  # the labels head columns
            value = beneath(text, block) or value
        if not colon and not value and len(called) == 1 and not re.match(_ORDINAL, called[0]):
            continue
        if short := re.search(_SHORT_NAME, value[:80]):
            called, value = called + _bracketed(short[1]), value[: short.start()]
        role = re.search(rf"[（(](即?[一-鿿]{{0,6}}?{label})[）)]", value[:60])
        if role and not re.search(f"{_SEAL}|代表|代理人", role[1]):
            called, value = [*called, role[1]], value.replace(role[0], "  ").strip()
        name = "" if re.match(rf"\s*(?:{label})", value) else _name(value)
        if len(value) < 30 or name or not re.search("[，。；]", value):
            yield _party(text, block, called, name)
    if not fields:
        for called, name in _definitions(line, label):
            if any(re.fullmatch(label, word) for word in called):
                named = re.fullmatch(label, name)
                yield _party(text, block, [name, *called] if named else called, "" if named else _name(name))


def _line(text: ContractText, block: int, label: str) -> str:
    """A block, with the rarer ways of writing a label brought to the usual one, 甲方：X."""
    line = fold(text.document.blocks[block].text[:_LINE]).replace("\n", "  ")
    line = re.sub(r"[（(]?Party [A-D][）)]?(?: ?[（(][A-Za-z ]+[）)])?", "", line)
    line = re.sub(
        rf"^\s*(?:【({label})】：?|({label}) (?!{label}$)(?=[一-鿿（）]{{2,30}}$))", r"\1\2：", line
    )
    line = re.sub("^(?:合伙|出资|投资)人([甲乙丙丁])：", r"\1方：", line)
    # 甲　　方 and 出 租 人 are spaced out to line up.
    spaced = r"(?<![一-鿿])[一-鿿](?: +[一-鿿](?![一-鿿]))+"
    return re.sub(spaced, lambda run: run[0].replace(" ", ""), line).strip()


def _definitions(line: str, label: str) -> Iterator[tuple[list[str], str]]:
    """X公司（以下简称“甲方”）: the words in the bracket, and the name that they stand for."""
    defined = (
        rf"([^，。；：、（）()]{{0,40}}(?:（[一-鿿]{{2,4}}）[^，。；：、（）]{{0,20}})?)"
        rf"[（(]({_CALLED}[^（()）]+|[“\"][^（()）]+[”\"]|{label})[）)]"
    )
    for match in re.finditer(defined, line) if "（" in line else ():
        name = re.sub(r"^.*?(?:协议|合同|条款)(?:是|系)?由|^\s*(?:鉴于|[与和及由])|^.*[人您]与", "", match[1])
        described = re.match(
            r"(?:\W?\w[）.、] ?)?([一-鿿（）]{2,30})，(?:一家|一名|系|中国|[男女]|住|身份|注册)", line
        )
        first = described and not re.search("[”方]）", line[: match.start()])
        yield _bracketed(match[2]), described[1] if described and first else name.strip()


def _companies(text: ContractText, block: int) -> Iterator[Party]:
    """Companies that go by a short name, or that a letter of undertaking is addressed to."""
    line = text.plain[block][:_LINE]
    for called, name in _definitions(line, _ORDINAL):
        if called and re.search(_COMPANY, name):
            yield _party(text, block, called, name)
    if (letter := re.fullmatch("致：?(.{4,30}?)：?|(.{4,30})：", line.strip())) and re.search(
        _COMPANY, name := letter[1] or letter[2]
    ):
        called = [word for word in ("贵公司", "贵司", "贵行", "贵方") if text.has(word)]
        if called or letter[1]:
            yield _party(text, block, called or [name], name)


def _user_and_operator(text: ContractText, parties: list[Party]) -> list[Party]:
    """Online terms speak of 您 and 我们, or of the brand in their title."""
    brand = re.split("用户|服务|软件|平台|使用|会员|注册", fold(text.document.outline.title))[0].strip("《 ")
    brand = brand if _uses(text, brand) >= _RECURS else ""
    named = [party for party in parties if party.name and party.label not in _USER][:1]
    sides = []
    for words, found in (((*_OPERATOR, brand), named), (_USER, [])):
        used = [word for word in words if len(word) + (word == "您") > 1 and _uses(text, word)]
        if used and not found:
            block = text.find((used[0].lower(),))[0].block
            found = [_party(text, block, used, "")]
        sides += found
    return sides if len(sides) == 2 else []


def _field(match: re.Match[str], label: str) -> tuple[int, int, list[str]] | None:
    """Where a label stands, and every word that it gives the party."""
    start, word = match.start(), match["free"] or match["known"]
    inside = _bracketed(match["brackets"]) + [part.strip() for part in match["slash"].split("/")[1:]]
    if match["free"] and not re.fullmatch(label, word):
        if tail := re.search(f"{_ORDINAL}$", word):  # run together with the name before it
            start, word = start + tail.start(), tail[0]
            inside += [lead] if re.fullmatch(label, lead := match["free"][: tail.start()]) else []
        elif both := re.fullmatch(f"({_ORDINAL})({label})", word):
            word, inside = both[1], [both[2], *inside]
        elif re.search(f"{_NOT_A_PARTY}|{_ORDINAL}", word) and not any(
            re.fullmatch(_ORDINAL, w) for w in inside
        ):
            return None
    if re.search("代表|代理人|联系", word):
        return None
    if start and match[0][-1] not in "：:" and not re.match(_ORDINAL, word):
        return None  # the 公司 that ends a name is no label
    return start, match.end(), [word, *inside]


def _bracketed(brackets: str) -> list[str]:
    pieces = re.split(r"[（()）【】、，,/；]|或者?|暨|(?<=[方人])[及和即]", brackets)
    words = (
        re.sub(rf"^.*?{_CALLED}|[“”\"‘’「」\s_□☐☑]", "", piece)
        for piece in pieces
        if not re.search(_SEAL, piece)
    )
    return [word for word in words if 1 < len(word) <= 14 and not re.search("[：:]|[双各一]方", word)]


def _name(value: str) -> str:
    value = re.sub(rf"[（(][^（()）]*(?:{_SEAL}|章|称|身份证|代码|[男女])[^（()）]*[）)]?", "  ", value)
    value = re.sub(r"^\W*(?:单位|公司|企业)?(?:名称|姓名)：", "", value).lstrip(" _")
    name = (
        re.split(rf"[，。；;]|_| {{2}}|(?<=[一-鿿]) (?=[一-鿿]+：)|{_FIELD}", value)[0]
        .strip(" 、/【】[]")
        .rstrip("（(")
    )
    blank = re.search(_NO_NAME, name) or not re.search("[一-鿿A-Za-z]", name)
    return "" if blank or not 1 < len(name) <= 60 else name


def _name_below(text: ContractText, block: int) -> str:
    below = fold("".join(b.text for b in text.document.blocks[block + 1 : block + 2])).strip()
    return below if re.match(r"(?:单位|公司|企业)?(?:名 *称|姓 *名)：|[一-鿿（）]{4,30}公司$", below) else ""


def _party(text: ContractText, block: int, called: list[str], name: str) -> Party:
    """甲方 is the label where there is one, else the word that the text uses most."""
    words = list(dict.fromkeys(called))
    ordinals = [word for word in words if re.match(_ORDINAL, word)]
    label = ordinals[0] if ordinals else max(words, key=lambda word: _uses(text, word))
    aliases = tuple(word for word in words if word != label and word not in ordinals)
    return Party(label, name, aliases=aliases, evidence=evidence_of(text, block, name or label))


def _merge(parties: list[Party], mention: Party, *, add: bool = True) -> None:
    """The cover, the party block and the signature speak of the same parties."""
    words = {mention.label, *mention.aliases}
    ordinal = re.match(_ORDINAL, mention.label)
    for index, party in sorted(enumerate(parties), key=lambda pair: pair[1].label != mention.label):
        distinct = ordinal and re.match(_ORDINAL, party.label) and party.label != mention.label
        if not distinct and (
            words & {party.label, *party.aliases} or (party.name and party.name == mention.name)
        ):
            label = mention.label if ordinal else party.label
            known = dict.fromkeys((party.label, *party.aliases, mention.label, *mention.aliases))
            named = party if party.name or not mention.name else mention
            parties[index] = replace(
                named, label=label, aliases=tuple(word for word in known if word != label)
            )
            return
    if add:
        parties.append(mention)


def _is_known(party: Party, words: list[str]) -> bool:
    return bool(re.match(_ORDINAL, party.label)) or any(
        word.rstrip("一二三123") in words for word in (party.label, *party.aliases)
    )


def _principals(text: ContractText, parties: list[Party], words: list[str]) -> list[Party]:
    """Less the fields that only look like a party: 生产单位：, 供应商： in a table of goods."""
    numbered = {party.label[:-1] for party in parties if party.label.endswith(("一", "1"))}
    parties = [party for party in parties if party.label not in numbered]  # 合伙人, beside 合伙人一
    ordinals = [party for party in parties if re.match(_ORDINAL, party.label)]
    if len(ordinals) > 1:
        others = [
            p for p in parties if p not in ordinals and p.label in ("保证人", "担保人", "担保方", "保证方")
        ]
        return sorted(ordinals, key=lambda party: "甲乙丙丁戊己庚".index(party.label[0])) + others
    used = [p for p in parties if _uses(text, p.label) >= (1 if _is_known(p, words) else _RECURS)]
    return used if len(used) > 1 else [p for p in parties if p in used or p.name or _is_known(p, words)]


def _with_recurring(text: ContractText, parties: list[Party], words: list[str]) -> list[Party]:
    taken = {word for party in parties for word in (party.label, *party.aliases)}
    labels = [word for word in _ORDINALS if text.has(word)]
    if len(labels) > 1:
        parties = [party for party in parties if party.label in labels]
    else:
        counts = Counter({word: _uses(text, word) for word in (*words, *_ORDINALS)})
        labels = []
        for word, count in counts.most_common():
            inner = any(word in other and other != word and counts[other] * 5 > count * 4 for other in counts)
            if count >= 2 and not inner and word not in taken and len(parties) + len(labels) < 2:
                labels.append(word)
    first = {label: text.find((label,))[0].block for label in labels if label not in taken}
    return parties + [
        Party(label, evidence=evidence_of(text, block, label)) for label, block in first.items()
    ]


def _uses(text: ContractText, word: str) -> int:
    return text.joined.count(word.lower(), 0, 60_000)
