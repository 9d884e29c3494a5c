"""Deadlines in a Chinese sentence. A form that is not known here gives nothing, never a guess."""

import re
from collections.abc import Iterator
from datetime import date

from clausegate.dates.reading import day_filling, kind_of, length, stated_days
from clausegate.domain.deadlines import Deadline, Kind
from clausegate.facts import quantities
from clausegate.facts.text import ContractText, Sentence

_TERM = re.compile(
    r"(?:(?P<warranty>保修|质保|质量保证|缺陷责任)(?:期[限间]?|(?=[\d一二两三四五六七八九十半]))|(?P<guarantee>保证|担保)期[限间]?"
    r"|(?P<expiry>(?:合同|协议)(?:的?有效|履行)?|有效|租赁?|借款|贷款|服务|许可|订阅|合作|委托|派遣|承包|经营|试用|保密"
    r"|免租|竞业限制|主债务履行)的?期[限间]?|(?P<fixed>(?<!无)固定期限))(?![内满届]|[限间][内届及和或])"
)
_MAIN_TERMS = ("租", "服务", "许可", "订阅", "合作", "委托", "借款", "贷款", "承包", "派遣")
_NOT_THIS_CONTRACT = re.compile(
    r"(?:证|照|保函|保单|保险|报价|专利|商标|资质|投标|卡|券|产品|原|主)[^，；]{0,3}\Z"
)
_LIMIT = re.compile(r"不[得应能]?(?:超过|少于|低于|短于)|最[长短低多少]|至少|以[上下]|不满|延长|顺延|续")
_FILLER = r"[\s_【】\[\]：为是共计约定]*"
_FROM = r"[自从](?P<event>[^，；。自]{2,40}?)(?:之日|当日|之时|那天|当天)?[\s_]*(?:起|开?始|[计起]?算)"
_UP_TO = re.compile(
    rf"(?:{_FILLER}|{_FILLER}{_FROM}(?:生效|（含[^）]*）)?，?[\s_]*)(?:截?[至到]|截止[至到]?)[\s_【]*"
)
_RUNS_FROM = re.compile(
    r"(?:.*(?:(?<![相响对供])应当?(?![收付急])|须))?(?:[^且并和及或、]{0,12}?(?:(?<![关属用由])于|(?<![所存])在|自(?![行动有])|从))?"
    r"(?P<event>.{2,40}?)(?:(?:之日|当日|日期?)?(?:[之以]?后|起算?)|之日)的?[\s_【]*"
)
_ENDING = r"(?:期[限间]?)?(?:届满|期满|到期|满)(?:之?日)?"
_END = rf"(?P<event>(?:[本主原]?(?:合同|协议)的?)?(?:(?![于在应当须如若方人])[一-鿿]){{0,6}}?{_ENDING})"
_OPENING = r"(?:^|[\W\d]|[于在应当须如若方人])"
_VERBS = re.compile(
    r"(?P<payment>支付|付清|付给|预付|付至|付款|给付|缴[纳付清]|交[纳清]|结清|还款|还清|偿还|汇[入至]|(?:退|返|归)还(?:[^，]{0,8}[金款]|\Z))"
    r"|(?P<delivery>交付|交货|交房|发货|供货|送[至到货]|运[抵至到]|竣工(?!验收|结算|资料|图)|完工)"
    r"|(?P<inspection>验收|检验)|(?P<other>通知|开具|提[供交出]|办理|答复|审[核查批]|签[订署发]|告知|确认|协商)"
)
_CONTINGENT = re.compile(
    r"如[果若因未需有甲乙遇发]|若|一旦|的，|逾期|违[约反]|解除|否则|不得[于在]|已[于在]|未[能按在]|没有|赔偿|不可抗力|索赔|催告|争议"
)
_RENEWAL = re.compile(r"续[签租约订期展费]|延[长续期]|顺延|展期|继续(?:承租|合作|租)")
_ENDS_EARLY = re.compile("解除|提前[终退还收]")
_COLUMN = re.compile(
    r"(?:(?P<payment>付款|支付|还款|缴[纳付]|出资)|(?P<delivery>交[付货房]|供货|竣工|完工)|(?P<inspection>验收))"
    r"(?:截止)?(?:日期?|时间|期限)"
)
_SIGNING = re.compile(
    r"(?:双方)?(?:本?(?:合同|协议)书?(?:正式)?(?:签[订署定]|订立)|签约|签字盖章|签[订署定]本(?:合同|协议))"
)
_EFFECT = re.compile(r"本?(?:合同|协议)书?(?:正式|签[订署]并?)?生效")
_ON_SIGNING = re.compile(
    r"(?:合同|协议)[^；。]{0,20}?[自经于在从]?(?:[甲乙双各三方当事人]|法定代表人|或者?|授权代表|签[字名订署章]|加?盖公?章|[、并和及])+"
    r"(?:之日|后|时)起?即?生效"
)


def read(text: ContractText, sentence: Sentence) -> Iterator[Deadline]:
    yield from _terms(text, sentence)
    for piece in re.finditer(r"[^，；]+", sentence.text):
        yield from _notices(text, sentence, piece)
        if not _CONTINGENT.search(sentence.text, 0, piece.end()):
            yield from _duties(text, sentence, piece)


def day_of(event: str, text: ContractText, signed: date | None) -> date | None:
    """Taking effect is signing only where the contract says so."""
    if _EFFECT.fullmatch(event):
        said = [
            s.text
            for s in text.find(["生效"])
            if re.search(r"本(?:合同|协议)[^，。]*(?<!合同|协议)生效", s.text)
        ]
        return signed if said and all(_ON_SIGNING.search(words) for words in said) else None
    return signed if _SIGNING.fullmatch(event) else day_filling(event)


def _named(event: str, ahead: str) -> str:
    """A bare 期满 is the end of the term last named in its sentence."""
    names = [name[0] for name in _TERM.finditer(ahead)]
    return f"{names[-1]}届满" if names and re.fullmatch(_ENDING, event) else event


def is_end_of(event: str, term: str) -> bool:
    """With no name, or the contract's, it is the end of whichever term the contract is about."""
    if not (end := re.fullmatch(rf"(.*?){_ENDING}", event)):
        return False
    meant, name = _stem(end[1]), _stem(term)
    return meant == name or (not meant and name in _MAIN_TERMS)


def _stem(words: str) -> str:
    stem = re.sub(r"^本?(?:合同|协议)|的|有效|履行|固定|赁|期[限间]?$", "", words)
    return "质保" if stem in ("保修", "质量保证") else stem


def _terms(text: ContractText, sentence: Sentence) -> Iterator[Deadline]:
    words, evidence = sentence.text, text.evidence(sentence)
    names = list(_TERM.finditer(words))
    if not names and stated_days(words) and (last := _last_day(words)):
        # A term of some other name, such as 代销期限, or one that only its heading names.
        lead = words[: stated_days(words)[0][0].start].strip(" _自从：为") or text.heading(sentence.block)
        if name := re.search(r"[一-鿿]{2}期限\W*\Z|(?<![^\W\d])本(?:合同|协议)\Z", lead):
            yield Deadline("expiry", evidence, last, term=name[0])
    for day, value in stated_days(words):
        name = re.search(r"(本(?:合同|协议))将?于[\s_]*\Z", words[: day.start])
        if name and re.match(r"[\s_]*(?:到期|届满|期满|终止)", words[day.end :]):
            yield Deadline("expiry", evidence, value, term=name[1])
    for name, following in zip(names, [*names[1:], None], strict=False):
        rest = words[name.end() : following.start() if following else None]
        kind: Kind = "warranty" if name["warranty"] else "guarantee" if name["guarantee"] else "expiry"
        lead = words[: name.start()]
        if kind == "expiry" and (_NOT_THIS_CONTRACT.search(lead) or _RENEWAL.search(lead)):
            continue
        if kind == "guarantee" and re.search("质|产品|维修", lead):
            kind = "warranty"
        if last := _last_day(rest):
            yield Deadline(kind, evidence, last, term=name[0])
        elif (periods := quantities.periods(rest)) and (size := length(periods[0])):
            ahead, behind = rest[: periods[0].start], rest[periods[0].end :]
            start = re.fullmatch(
                rf"{_FILLER}(?:[自从]?(?P<event>[^，；。]{{2,40}}?)(?:之日)?(?:起|[之以]?后)(?:计算|算)?的?[\s_【]*)?",
                ahead,
            )
            if start and not _LIMIT.search(ahead) and not re.match("以[上下内]|之?[内前后]|[至到~-]", behind):
                later = re.match(rf"[\s_】]*[，（]?[均即]?{_FROM}", behind)
                later = later or re.search(rf"本(?:合同|协议){_FROM}生效，\Z", lead)
                event = start["event"] or (later["event"] if later else "")
                yield Deadline(kind, evidence, None, *size, event.strip(" _"), name[0])


def _last_day(rest: str) -> date | None:
    for span in quantities.ranges(rest)[:1]:
        if re.fullmatch(r"[^，；第首]{0,12}(?:，[^，；第首]{0,3})?", rest[: span.start]):
            return span.last if span.first <= span.last else None
    ends = (
        value for day, value in stated_days(rest) if _UP_TO.fullmatch(rest[: day.start].rpartition("年，")[2])
    )
    return next(ends, None)


def _notices(text: ContractText, sentence: Sentence, piece: re.Match[str]) -> Iterator[Deadline]:
    """Those counted back from the end of a term."""
    renewal = _RENEWAL.search(sentence.text)
    if not renewal and not re.search("通知|提出|告知|申请", sentence.text):
        return
    for period in quantities.periods(piece[0]):
        ahead, behind = piece[0][: period.start], piece[0][period.end :]
        end = re.search(rf"{_OPENING}{_END}之?前的?(?:至少)?[\s_【]*\Z", ahead)
        if (
            not end
            and renewal
            and re.search(r"提前[\s_【]*\Z", ahead)
            and not _ENDS_EARLY.search(sentence.text)
        ):
            end = re.search(_OPENING + _END, sentence.text)
        if end and (size := length(period)):
            kind: Kind = "renewal" if renewal else "notice"
            event = _named(end["event"], sentence.text[: piece.start()])
            window = behind.lstrip(" _】").startswith(("内", "之内", "以内"))
            yield Deadline(kind, text.evidence(sentence), None, -size[0], size[1], event, window=window)


def _duties(text: ContractText, sentence: Sentence, piece: re.Match[str]) -> Iterator[Deadline]:
    words, evidence = piece[0], text.evidence(sentence, *piece.span())
    following = re.match(r"，(?![经待])[^，；]*", sentence.text[piece.end() :])

    def duty(start: int, end: int, joint: str) -> Deadline | None:
        """Its verb follows the time, in this piece or else the next, or stands before it."""
        if not (link := re.match(rf"[\s_】]*{joint}", words[end:])):
            return None
        behind = words[end + link.end() :].strip("。 ")
        if (
            not behind
            and following
            and not quantities.periods(following[0])
            and not stated_days(following[0])
        ):
            kind = kind_of(_VERBS, following[0])
            wider = text.evidence(sentence, piece.start(), piece.end() + following.end())
            return Deadline(kind, wider) if kind else None
        kind = kind_of(_VERBS, behind) if behind else kind_of(_COLUMN, words[:start])
        return Deadline(kind, evidence) if kind else None

    for period in quantities.periods(words):
        found, size = duty(period.start, period.end, "[之以]?内"), length(period)
        ahead = re.sub(r"^.*：|^[\d.、\s]+(?![\d年])|^（.{1,3}）", "", words[: period.start])
        if found and size and (start := _RUNS_FROM.fullmatch(ahead)):
            second = sentence.text[: piece.start()].endswith("后，")  # another event must come first
            event = _named(start["event"].strip(" _"), sentence.text[: piece.start()])
            yield Deadline(found.kind, found.evidence, None, *size, "… " * second + event)
    for day, value in stated_days(words):
        if re.search(r"[至到~—-][\s_]*\Z", words[: day.start]):
            continue
        lead = re.search(r"(?:[应须定]当?[于在]|不[得迟晚]{1,2}于)[\s_【]*\Z", words[: day.start])
        if found := duty(
            day.start,
            day.end,
            "(?:（含[^）]*）)?[之以]?前(?!.{0,3}的)" + ("|(?!起|至|到|[之以]?后|开始)" if lead else ""),
        ):
            yield Deadline(found.kind, found.evidence, value)
        elif not words[day.end :].strip("。 _】前"):
            heads = text.heading(sentence.block) if text.document.blocks[sentence.block].cell else ""
            if kind := kind_of(_COLUMN, words[max(day.start - 10, 0) : day.start] or heads, last=True):
                yield Deadline(kind, evidence, value)
