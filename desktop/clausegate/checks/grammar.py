"""Who does a thing in a sentence, and whether the sentence says it or denies it."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Literal

from clausegate.documents.fold import fold
from clausegate.domain.facts import ContractType, Party
from clausegate.facts.text import ContractText, Sentence

Actor = Party | Literal["both"] | None

_BREAK = re.compile(
    r"[，；。：;:]|但是?|除非|否则|[即就便](?=可|有权|能)"
    r"|\b(?:but|except|unless|provided|however|other than|in which case)\b"
    r"|, (?:and|then|the|[a-z]+ (?:shall|will|may))\b"
)
# Within a phrase, a new predicate or the end of a waiver (无须甲方同意) closes a negative's reach.
_NEW_PREDICATE = re.compile(
    r"(?:且|并|而|同时)(?=有权|可(?!能)|应|须|仍|还|无[须需权]|不)"
    r"|(?=[也亦仍]|(?<![平人日月年])均|(?<![成首])都|(?<![原规细准罚法守通总附])则)"
    r"|[的时](?=由|视为|应当?[^收付]|须|有权|一律)"
    r"|(?:无[须需]|毋[须需]|不[必用需])[^不无]{0,10}(?:同意|许可|协商|通知|告知|理由)(?![或和及、的])"
    r"|(?P<asked>[是能可算应用会])不(?P=asked)"
)
_DENIES = re.compile(
    r"不(?:得(?!不|[少低高多晚迟]于|超过)|可(?!抗力|撤销|分割|预见|避免)|能(?!按|如期|履行|实现|正常)"
    r"|应|予|再|会|许|准|允许|以|因|视为|视同|构成|作为|算|属于|适用|意味|代表|表示(?![异反同购意])|等于|是|用|必|需|须|存在|包[含括])"
    r"|无[权须需]|毋[须需]|禁止|严禁|并[非不]|亦不|也不|均不|概不|没有权|(?:未曾?|没有)[将把]"
    r"|(?:不|未|没有?|非|勿)(?:[向对由给为与跟按将把就](?:[^，不]{1,8})|另行?|直接|单方面?|随意|擅自|自动|当然|同时|做|作|被)?$"
    r"|\b(?:not(?! (?:only|limited|less|more|later|to exceed|exceeding))|cannot|never|neither|nor|nothing"
    r"|no(?! (?:less|more|later|additional|extra)))\b"
)
_FORBIDS_LIST = re.compile(r"(?:不得|禁止|严禁)(?:[^，。；：]{0,8}(?:下列|以下|如下)[^，。；：]{0,6})?：")
_ITEM = r"\s*(?:[（(]?[0-9a-z一二三四五六七八九十]{1,4}[）)、]|[①-⑳])"
_FORBIDS_ITEM = re.compile(rf"{_FORBIDS_LIST.pattern}(?:{_ITEM}[^；。]*；)*{_ITEM}[^；。]*$")
_BOTH = (
    *("甲乙双方", "甲、乙双方", "双方", "任何一方", "任一方", "各方", "一方", "守约方", "违约方", "对方"),
    *("either party", "each party", "neither party", "both parties", "the parties", "a party", "any party"),
)
_AS_OBJECT = re.compile(
    r"(?:[向给对与和将把经为替于至同跟到从归受在按以因系]|通知|告知|赔偿|补偿|支付|退还|返还|交付|征得|取得|造成|导致|影响"
    r"|损害|侵犯|提供|配合|协助|追究|扣除|没收|解除|终止|使用|委托|接受|违反|根据|按照|依据|提交|报|赔|付|退|还|问|找|伤了|发现|怀疑|告诉"
    r"|进入|占用|禁止|通报|联系|催告|督促|监督|检查|代表?|其他?|别的|竞争|同类|关联"
    r"|\b(?:to|of|from|with|for|against|on|upon|at|than|notify|notifying|giving|give|pay|provide|reimburse"
    r"|indemnify|defend|harmless|hold|grants?|inform|appoints?)(?: the)? )$"
)
_AS_OWNER = re.compile(
    r"的|所在地|住所地|原因|过错|(?:任何|全部|名下)?(?:财[产物]|资产|账[户号]|场所|份额)"
    r"|['’]s?\b| (?:data|content|materials?|personnel|information|systems?|property"
    r"|marks?|products?|software|services?|covered|indemnitees?|affiliates?|confidential)\b"
)
_OWNS_IT = re.compile(
    r"的(?:累计|全部|最高|总)?|['’]s? (?:(?:total|aggregate|cumulative|maximum|entire),? )*"
)
_AS_AGENT = re.compile(r"(?:要求|责令|让|安排|叫|请)$")
_NEEDS = re.compile(r"[须需必用获得求]$")
_CONSENTS = re.compile(r"(?:事先|另行|书面)*(?:同意|许可|确认|认可|批准)")
_MODAL = re.compile(r"[也亦仍均都就即则还]?(?:应|须|必须|可|有权|不得|无权|不能|无[须需])")
_CHARGED = re.compile(
    r"[^的]*?由(?P<who>.{1,20}?)(?:自行|全部|全额|单方)?(?:承担|负担|负责|支付|赔偿|决定|确定)"
)
# Role words that too often mean somebody else.
_ANYBODY = re.compile(r"客户|用户|业主|商[家户]|学[校员]|会员|[员职]工|机构|企业|总部|我们|.")
_PAIRED = re.compile(r"[和与及或、]|或者|以及| (?:and|or|nor) (?:the )?")


def phrase_around(text: str, start: int, end: int) -> tuple[int, int]:
    """The stretch between commas, or other breaks in sense, that holds `start:end`."""
    after = _BREAK.search(text, end)
    return _phrase_start(text, start), after.start() if after else len(text)


def _phrase_start(text: str, at: int) -> int:
    return max((mark.end() for mark in _BREAK.finditer(text, 0, at + 2) if mark.end() <= at), default=0)


@lru_cache(4096)
def denied(text: str, at: int) -> bool:
    """Whether a negative earlier in the same phrase governs what starts at `at`."""
    start = _phrase_start(text, at)
    closed = (mark.end() for mark in _NEW_PREDICATE.finditer(text, start, at + 3) if mark.end() <= at)
    return _DENIES.search(text[max(closed, default=start) : at]) is not None


def forbids_list(heading: str) -> bool:
    """Whether a lead-in such as 乙方不得： denies the items under it."""
    return _FORBIDS_LIST.search(heading) is not None


def forbids_item(before: str) -> bool:
    """Whether a paragraph, read so far, is inside an item of 乙方不得：（一）…；（二）…."""
    return _FORBIDS_ITEM.search(before) is not None


class Cast:
    """The words by which one contract calls its parties."""

    def __init__(self, text: ContractText, contract_type: ContractType, parties: Iterable[Party]) -> None:
        self._text = text
        self._by_word: dict[str, Actor] = dict.fromkeys(_BOTH, "both")
        parties = tuple(parties)
        for party in parties:
            role = contract_type.role(party.role)
            words = (w for w in (role.words if role else ()) if not (w.isascii() or _ANYBODY.fullmatch(w)))
            self._by_word.update(dict.fromkeys(words, party))
        for party in parties:
            words = (fold(word).lower() for word in (party.label, party.name, *party.aliases) if word)
            self._by_word.update(dict.fromkeys(words, party))
        self._mention = re.compile(any_of(self._by_word))
        self._subject = cache(self._subject_of)  # many checks ask about the same words

    def words_for(self, parties: Iterable[Party]) -> list[str]:
        wanted = tuple(parties)
        return [word for word, actor in self._by_word.items() if actor in wanted]

    def actor(self, sentence: Sentence, at: int) -> Actor:
        """The subject of what starts at `at`; failing that, the paragraph's or the heading's subject."""
        start, end = phrase_around(sentence.text, at, at)
        charged = _CHARGED.match(sentence.text, at, end)
        if charged and not self._subject(sentence.text[start:at]) and charged["who"] in self._by_word:
            return self._by_word[charged["who"]]
        earlier = [s.text for s in self._text.within(sentence.block) if s.index < sentence.index]
        for text in (sentence.text[:at], *reversed(earlier[-3:])):
            if actor := self._subject(text):
                return actor
        named = {self._by_word[word] for word in self._mention.findall(self._text.heading(sentence.block))}
        return named.pop() if len(named) == 1 else None

    def _subject_of(self, text: str) -> Actor:
        """The nearest subject in the last phrase, or else the one that leads an earlier phrase."""
        mentions = list(self._mention.finditer(text))
        phrase = _phrase_start(text, len(text))
        actor: Actor = None
        floor = 0
        for index in reversed(range(len(mentions))):
            mention, previous = mentions[index], mentions[index - 1] if index else None
            if mention.start() < floor:
                break
            before = text[max(0, mention.start() - 16) : mention.start()]
            if (
                previous
                and previous[0] != mention[0]
                and _PAIRED.fullmatch(text, previous.end(), mention.start())
            ):
                return "both"
            owner = _AS_OWNER.match(text, mention.end()) and not _OWNS_IT.fullmatch(text, mention.end())
            consulted = _NEEDS.search(before) and _CONSENTS.match(text, mention.end())
            if owner or consulted or _AS_OBJECT.search(before):
                continue
            if mention.start() < phrase and _AS_AGENT.search(before):
                continue
            actor = self._by_word[mention[0]]
            marked = before.endswith("由") or _MODAL.match(text, mention.end())
            if marked or mention.start() >= phrase or mention[0].isascii():
                break
            floor = _phrase_start(text, mention.start())
        return actor


def any_of(words: Iterable[str]) -> str:
    """A pattern for any of these plain words, the longest first, each only as a whole word."""
    ordered = sorted(words, key=lambda word: (-len(word), word))
    return f"(?:{'|'.join(map(_whole, ordered)) or '(?!)'})"


def _whole(word: str) -> str:
    escaped = re.escape(word)
    if word.isascii():
        return rf"\b{escaped}(?!\w)"
    # 许可人 is not to be found inside 被许可人, who is the other party.
    return f"{escaped}(?<!被{escaped})" if word.startswith(("许可", "授权", "特许")) else escaped
