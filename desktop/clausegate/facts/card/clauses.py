"""The lines of the key facts card that quote a clause: where each is looked for, best wording first."""

import re
from typing import NamedTuple

from clausegate.domain.facts import FactKey
from clausegate.facts.text import ContractText, Sentence

_CANDIDATES = 200
_FIGURE = r"(?:[\d一二两三四五六七八九十百千万壹贰叁肆伍陆柒捌玖拾_]|\bone\b)"
_BREACH = (
    "违约|逾期|赔偿|迟延|未按|解除|拖欠|退还|返还|不予|\\blate\\b|fail|overdue|damages|indemn"
    "|terminat|breach|interest"
)
_PAY = "支付|付款|付清|结清|结算|预付|归还|偿还|还本|付息|交纳|缴纳|发放|缴付"


class Line(NamedTuple):
    """A sentence needs one of `words`, all the patterns of one of `wordings`, and nothing of `never`."""

    words: str
    wordings: tuple[tuple[str, ...], ...]
    headings: str
    never: str
    most: int = 1


_SUBJECTS = {
    "lease": "坐落|座落|位于|租给|租赁物[为是：]|premises (?:at|located|known)",
    "employment": "担任|从事.{1,20}(?:工作|岗位)|岗位[为是：]|(?:employ|serve)s? .{0,40}as an? |position of",
    "non-compete": "不得.{0,30}(?:竞争|同类)|not.{0,120}compet",
    "nda": "(?:保密信息|商业秘密|保密内容)”?[，：]?(?:是指|系指|指|包括)"
    '|information[”"]? (?:shall )?(?:means?|includes?)',
    "loan": "用途[为是：]|用于",
    "guarantee": "(?:主债权|担保的).{0,30}[为是：]|guarantees",
    "equity-transfer": "股权.{0,30}转让给|转让.{0,40}股权|sell.{0,120}shares",
    "construction": "工程名称[为是：]",
    "labor-dispatch": "派遣.{0,20}(?:名|人数|岗位)",
    "ip-licence": (
        "(?:许可|授[权予])(?:被许可|[甲乙]方).{0,40}(?:实施|使用)|(?:专利|商标|作品)(?:名称|号|为)"
        "|grants.{0,120}licen[cs]e"
    ),
    "saas": "(?:提供|订阅|开通).{0,30}(?:服务|系统|软件)|(?:provide|access and use) .{0,60}service",
    "data-processing": "处理目的|处理.{0,20}个人信息",
    "partnership": "合伙(?:目的|经营|项目)|经营范围",
}
_DEAL = (
    "(?:[方人]|公司)[^，。]{0,8}(?:[向为][^，。]{2,8}(?:提供|采购|购买|订购|供应|出售|开发|制作)"
    "|(?:委托|聘请|出售|订购|定作)(?![方人]))"
    "|(?:名称|标的物?|内容|范围|事项)(?:为|是|包括|：).{2}"
    "|hereby (?:appoints|engages|retains|grants)|^.{0,120}(?:shall|will|agrees to) "
    "(?:(?:sell|supply|purchase|manufacture) |(?:provide|perform) .{0,50}(?:services|advice))"
)
_SUBJECT_HEADINGS = (
    "标的|产品|货物|内容|范围|项目|事项|概况|用途|岗位|services|scope|supply|appointment|grant|purpose"
)
_NOT_SUBJECT = (
    "违约|发票|代理人|开户|户名|账户|[单位司方]名称|^\\W*名称|不可抗力|以下内容|著作|产权归"
    "|notice|indemn|shall mean a|invention"
)

_CHARGE = (
    "租金|房租|工资|月薪|年薪|补偿|报酬|[务用工可询阅理门]费|单价|价格|价款|总价|\\b(?:rent"
    "|salary|fees?|price|royalt)"
)
# Where no figure can be read, the price and the term are quoted as they stand, blanks and all.
PRICE = Line(
    "元|¥|$|£|€|usd|rmb|%|百分之",
    (
        (rf"(?:{_CHARGE})[^，；;]{{0,40}}(?:\d ?万?元|[¥$£€] ?\d|元整)",),
        ("(?:补偿|报酬|佣金|提成|royalt|commission)[^，；;]{0,60}(?:\\d ?%|百分之)",),
        (f"(?:{_CHARGE})[^，；]{{0,20}}[_ ]万?元",),
    ),
    "租|价|费|报酬|工资|补偿|fee|price|compensation|rent|royalt",
    f"{_BREACH}|保证金|定金|insur|liab",
)
TERM = Line(
    "期限|租期|有效期|工期|合同期|term|continue|commence|remain",
    (
        (
            (
                "(?:合同|协议|租赁|借款|服务|许可|委托|合作|派遣|限制)的?(?:有效)?期限?(?:[为是自从共：]|按)"
                "|租期[为自]"
            ),
        ),
        (
            (
                r"^the term of this|agreement (?:shall|will) (?:begin|commence|continue|remain|expire)"
                r"|term[”\"] means"
            ),
        ),
    ),
    "期|term",
    "届满|违约|试用期[为自]|保密期|breach|during the term|throughout|invalid",
)
LINES: dict[FactKey, Line] = {
    "payments": Line(
        f"{_PAY}|pay|due",
        (
            (_PAY, f"{_FIGURE}.{{0,4}}[日天月].?[内前]|每[月季年]|按[月季年]|一次性|%|当日"),
            (
                r"\b(?:pay|payable|paid|due)\b",
                r"within .{0,30}days|net \d|monthly|quarterly|annually|in advance",
            ),
            ("(?:支付|付款|结算|还款)(?:方式|时间|期限)[^：]{0,8}：.",),
        ),
        "付|结算|还款|租金|价|费|报酬|工资|补偿|payment|fee|price|compensation|rent|invoic",
        f"{_BREACH}|离职时|：$|:$",
        most=3,
    ),
    "liability": Line(
        "违约|赔|罚息|liab|liquidated",
        (
            ("liability|liable", "not exceed|(?<!not )limited to the|in excess of|be more than|exceed the"),
            ("违约金|罚息|赔偿.{0,20}(?:为限|不超过|上限)|liquidated damages", r"\d|分之|[万仟倍_]|个月"),
            ("liable|liability", "consequential|indirect"),
            ("违约|违反|逾期|每晚", "赔|承担|支付"),
        ),
        "违约|责任|liabil|damages",
        "不可抗力|insurance|criminally|warranties",
        most=2,
    ),
    "forum": Line(
        "法院|仲裁|court|arbitra",
        (
            ("法院|仲裁", "起诉|提起|提交|提请|申请.{0,16}仲裁|管辖|诉讼|仲裁解决|诉至|委员会.{0,16}仲裁"),
            (
                "submit|exclusive|venue|brought|(?:settled|resolved|determined) by|referred to",
                "jurisdiction|venue|arbitra|dispute",
            ),
        ),
        "争议|纠纷|管辖|dispute|jurisdiction|governing|arbitra",
        "^[^，]*保全|强制执行|破产|披露|injuncti|disclos|bankrupt|invalid",
        most=2,  # a form offers both a court and a tribunal
    ),
}
GOVERNING_LAW = Line(
    "governed|construed", (("laws? of|[a-z] law\\b",),), "governing|law", "invalid|any provision"
)


def subject(text: ContractText, type_id: str) -> list[Sentence]:
    """What this type of contract is typically about, else the first item of a table, else the deal itself."""
    opening = [s for s in text.sentences[:_CANDIDATES] if not text.is_heading(s)]
    opening = [s for s in opening if not re.search(_NOT_SUBJECT, s.text)]
    if typical := [s for s in opening if re.search(_SUBJECTS.get(type_id, "(?!)"), s.text)]:
        return typical[:1]
    if goods := [s for s in opening if _is_listed(text, s)]:
        return goods[:3]
    deals = [s for s in opening if re.search(_DEAL, s.text)]
    headed = [s for s in deals if re.search(_SUBJECT_HEADINGS, text.heading(s.block))]
    return (headed or deals)[:1]


def quoted(text: ContractText, line: Line) -> list[Sentence]:
    """The sentences in the best wording found, from under a fitting heading if any stands there."""
    candidates = text.find(line.words.split("|"))
    candidates.sort(key=lambda s: not re.search(line.headings, text.heading(s.block)))
    candidates = [
        s for s in candidates[:_CANDIDATES] if not re.search(line.never, s.text) and not text.is_heading(s)
    ]
    for wording in line.wordings:
        if found := [s for s in candidates if all(re.search(pattern, s.text) for pattern in wording)]:
            headed = [s for s in found if re.search(line.headings, text.heading(s.block))]
            return (headed or found[:1])[: line.most]
    return []


def _is_listed(text: ContractText, sentence: Sentence) -> bool:
    cell = text.document.blocks[sentence.block].cell
    head = cell and cell.row and text.tables[cell.table].get((0, cell.column))
    named = head and re.fullmatch(
        r"(?:产品|货物|商品|设备|标的物?|项目)名称|品名", text.plain[head[0]].replace(" ", "")
    )
    return bool(named) and not re.search("[合总小] *计|人民币|大写|备注", sentence.text)
