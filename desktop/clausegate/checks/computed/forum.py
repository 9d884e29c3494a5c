"""Whether the clause on disputes will work: one method, one body, a court that may hear the case."""

import re
from collections.abc import Iterator

from clausegate.checks.context import Context
from clausegate.checks.grammar import denied, phrase_around
from clausegate.checks.shapes import left_open, undecided
from clausegate.checks.verdict import Verdict, computed
from clausegate.facts.text import Sentence
from clausegate.library.schema import Check

_ARBITRATES = re.compile(
    r"(?:提交|申请|提请|提起|交由?|由|向|通过|找|去|到|选[择定]|请|在|以)[^，；。]{0,40}仲裁|仲裁(?:方式)?(?:解决|裁决解决)|(?:可以?|或者?)仲裁"
    r"|仲裁机构[为是]|仲裁委员会[^，；。]{0,4}(?:管辖|受理|处理|裁决|仲裁)"
)
_SUES = re.compile(
    r"起诉|提起诉讼|诉讼(?:方式)?解决|诉至|诉诸"
    r"|法院[^，；。]{0,4}(?:管|告|审理|受理|裁[判决]|判决|诉讼|解决|处理)|诉讼[^，；。]{0,30}法院(?:进行|提[起出])"
    r"|打官司|或者?诉讼|上法院|去[^，；。]{0,12}法院|法院为[^，；。]{0,6}法院"
)
_NOT_A_FORUM = re.compile(
    r"劳动|人事|承包仲裁|仲裁费|送达|第三[人方]|不服|仲裁不成|涉及|涉诉(?![的时])|未决|与[^，]{1,12}之间的"
    r"|(?:仲裁|诉|法院)[^，]{0,10}时，|被[^，告]{0,6}(?:起诉|仲裁)"
)
# A court offered beside arbitration, whatever the verb. Interim relief and enforcement are no such offer.
_OR_COURT = re.compile(
    r"(?:(?:或|[也亦还均都]可|[也亦还]有权|又可)[^，；。]{0,16}(?:法院|诉讼|法庭)|(?:法院|诉讼)[^，；。]{0,6}(?:或|[也亦均都][可行]))"
    r"(?![^，；。]{0,16}(?:保全|执行|撤销|禁令|临时|效力|费|文书|认定|确认))"
)
# A phrase that speaks of proceedings without choosing them.
_IN_PASSING = re.compile(
    r"(?:仲裁|诉讼|审理)(?:期间|过程|程序中)|(?:判决|裁决)生效[前后]|生效的?(?:判决|裁决)|不存在|了结"
)
_DISPUTE = re.compile(r"争议|纠纷|协商|谈不|分歧|商量|调解|仲裁委|仲裁院")
_TO_CHOOSE = re.compile(
    r"(?:下列|以下|如下|下述)[^，；。]{0,10}(?:方式|办法|种|途径)|第.{0,12}种|只能选|划去|删去|☐|二选一"
    r"|(?<!之间)(?<!中)(?<!诉讼)(?<!仲裁)[任择]选?其?一(?![方家])|专用(?:合同)?条[件款]"
)
_CHOSEN = re.compile(r"第\s*[（(]?\s*[一二12]\s*[）)]?\s*[种项]")
_BODY = re.compile(r"仲裁(?:委员会|委|院|中心|机构|部门|机关)|贸仲|cietac|hkiac|siac")
_NAMELESS = re.compile(
    r"(?:^|提交|申请|提请|由|向|找|到|去|有关|相关|的|国内|任[一何意]|一家|权威|合法|当地|中国|给|至|请|[交或者，]|选定"
    r"|[哪某][一家个]*|指定|选择|任选|合适|适当|所在|就近|附近)$"
)
_SEVERAL = re.compile(r"[两二三][地家市个]的?$|[市州][、或和][一-鿿]{2,4}$")
_BY_PLACE = re.compile(r"(?:所在地|住所地|签订地|履行地|当地|本市)的?$")
_COURT = re.compile(
    r"(?:由|向|提交|至|到|去|的|即|为|在|交|以)((?:(?![由向的至到即为交以])[一-鿿]){2,18}?[市区县旗州][一-鿿]{0,6}?)(?:人民)?法院"
)
_PLACE = re.compile(r"(?:[一-鿿]{2,7}?(?:省|自治区))?([一-鿿]{2,5}?)(?:市|新区|区|县|旗)")
_ADDRESS = re.compile(r"住所(?!地)|地址|住址")
_PREMISES = re.compile(r"房|商铺|店铺|铺面|门面|写字楼|办公|仓库|公寓|住宅|物业")
_SITE = re.compile(
    r"(?:房屋?|房产|房子|不动产|租赁(?!公司|单位|企业)[^，；。方人]{1,3}|标的物?"
    r"|物业|[商店]铺|厂房|仓库|单元|大厦|[场土]地|地块|工程|项目|工地|施工)的?(?:所在地|坐落地|地点|地)|履行地"
)
_OUSTED = re.compile(r"[^，；。]{0,10}(?:不|无)")
_LOCATED = (
    "租给",
    "租赁物为",
    "工程为",
    "位于",
    "坐落",
    "座落",
    "工程地点",
    "施工地点",
    "工程地址",
    "房屋地址",
)
_ELSEWHERE = re.compile(r"住所地|所在地|签[订约署]地|注册地|户籍地|老家|家那边|总部|所在的")
_FOREIGN = re.compile(
    r"(?:适用|受|依照?|依据|按照?|准据法|以)[^，；。（]{0,8}"
    r"(?:香港|澳门|台湾|新加坡|英国|英格兰|美国|纽约|加州|特拉华|日本|韩国|德国|法国|瑞士|瑞典|澳大利亚|加拿大|开曼|维尔京)[^，；。]{0,12}法"
)


@computed
def arbitrate_or_sue(context: Context, check: Check) -> Iterator[Verdict]:
    for sentence in _arbitrating(context, check):
        around = _dispute_clause(context, sentence)
        suing = [s for s in around if _offers_court(s, sentence) and not context.text.is_heading(s)]
        menu = [s for s in around if _TO_CHOOSE.search(s.text)]
        if not suing or any(_CHOSEN.search(s.text) for s in menu):
            yield Verdict("satisfied", context.quote([sentence]))
        elif menu or left_open(sentence):
            detail = "合同列出了仲裁和诉讼两个选项，尚未选定。"
            yield Verdict("needs_lawyer", context.quote([*menu, sentence]), detail, minor=True)
        else:
            yield Verdict("risk", context.quote([sentence, *suing]))
            return


@computed
def arbitration_body(context: Context, check: Check) -> Iterator[Verdict]:
    for sentence in _arbitrating(context, check):
        around = _dispute_clause(context, sentence)
        bodies = [(s.text[: body.start()], s) for s in around for body in _BODY.finditer(s.text)]
        named = [
            before for before, _ in bodies if not _NAMELESS.search(before) and not _BY_PLACE.search(before)
        ]
        own = [before for before, s in bodies if s is sentence and before in named]
        evidence = context.quote([sentence])
        if not own and any(_says(_SUES, s) or _offers_court(s, sentence) for s in around):
            continue  # arbitrate-or-sue speaks for this clause
        if left_open(sentence):
            yield undecided(context, [sentence])
        elif _several(own):
            yield Verdict("risk", evidence, "合同写了不止一家仲裁机构。")
        elif named or any(re.search("贸仲|cietac|hkiac|siac", s.text) for s in around):
            yield Verdict("satisfied", evidence)
        elif any(_BY_PLACE.search(before) for before, _ in bodies):
            detail = "只写了地点：当地仅有一家仲裁机构才算选定。"
            yield Verdict("needs_lawyer", evidence, detail, severity="medium")
        else:
            yield Verdict("risk", evidence, "合同没有写明是哪一家仲裁机构。")
            return


@computed
def exclusive_jurisdiction(context: Context, check: Check) -> Iterator[Verdict]:
    if not (site := _site(context)):
        return
    located = context.text.find(_LOCATED) or context.text.under(_LOCATED)
    address = "".join(sentence.text for sentence in located if "法院" not in sentence.text)
    for sentence in _suing(context, check):
        evidence, values = context.quote([sentence]), {"site": site}
        places = _court_places(sentence)
        if _at_site(sentence) or (places and places[-1] in address):
            yield Verdict("satisfied", evidence)
        elif left_open(sentence):
            yield undecided(context, [sentence])
        elif (
            _ELSEWHERE.search(sentence.text)
            or _SITE.search(sentence.text)
            or (places and _PLACE.search(address))
        ):
            yield Verdict("risk", evidence, values=values)
        elif places:
            yield Verdict("needs_lawyer", evidence, f"请核对该法院是否在{site}所在地。", values, "medium")


@computed
def unconnected_court(context: Context, check: Check) -> Iterator[Verdict]:
    if _site(context):
        return
    for sentence in _suing(context, check):
        places = _court_places(sentence)
        evidence = context.quote([sentence])
        disowned = re.search(r"(?:无|没有)(?:任何|实际)*(?:关|联系)|不相[干关]|不沾边", sentence.text)
        mentioned = any(s is not sentence for s in context.text.find(places))
        if (
            places
            and not disowned
            and (mentioned or _ELSEWHERE.search(sentence.text) or "履行地" in sentence.text)
        ):
            yield Verdict("satisfied", evidence)
        elif places and (disowned or _addresses_given(context)):
            yield Verdict("risk", evidence, f"合同别处未见“{places[0]}”。")
        elif places:
            yield undecided(context, [sentence])


@computed
def foreign_law(context: Context, check: Check) -> Iterator[Verdict]:
    """Runs only where the route found no foreign element."""
    for sentence in context.locate(check):
        if not re.search(r"[本这][^，；。]{0,6}(?:合同|协议)|准据法|争议", sentence.text):
            continue
        if _says(_FOREIGN, sentence) and not re.search("中华人民共和国法|中国法|内地法|大陆", sentence.text):
            yield Verdict("risk", context.quote([sentence]))
        elif re.search(r"适用[^，；。]{0,16}法律", sentence.text):
            yield (
                undecided(context, [sentence])
                if left_open(sentence)
                else Verdict("satisfied", context.quote([sentence]))
            )


def _says(pattern: re.Pattern[str], sentence: Sentence) -> bool:
    text = sentence.text
    return any(
        not denied(text, match.start()) and not _IN_PASSING.search(text, *phrase_around(text, *match.span()))
        for match in pattern.finditer(text)
    )


def _offers_court(sentence: Sentence, arbitrating: Sentence) -> bool:
    offered = _says(_SUES, sentence) or (sentence is arbitrating and _says(_OR_COURT, sentence))
    return offered and not _NOT_A_FORUM.search(sentence.text)


def _several(bodies: list[str]) -> bool:
    """Each body is given as the sentence up to its name's end."""
    joined = len(bodies) > 1 and re.search("或|、|也可|亦可|和|与|及", bodies[-1][len(bodies[0]) :])
    return bool(joined) or any(map(_SEVERAL.search, bodies))


def _arbitrating(context: Context, check: Check) -> list[Sentence]:
    return [
        sentence
        for sentence in context.locate(check)
        if _says(_ARBITRATES, sentence)
        and not _NOT_A_FORUM.search(sentence.text)
        and any(_DISPUTE.search(near.text) for near in _dispute_clause(context, sentence))
    ]


def _suing(context: Context, check: Check) -> list[Sentence]:
    return [s for s in context.locate(check) if _says(_SUES, s) and not _NOT_A_FORUM.search(s.text)]


def _dispute_clause(context: Context, sentence: Sentence) -> list[Sentence]:
    """Its paragraph and the two on either side: options are often listed one to a line."""
    last = len(context.document.blocks) - 1
    return context.text.within(max(sentence.block - 2, 0), min(sentence.block + 2, last))


def _site(context: Context) -> str:
    """What lies at the place whose court has exclusive jurisdiction, if one has."""
    title, kind = context.document.outline.title, context.case.type.id
    if kind == "construction" or "施工" in title:
        return "" if re.search("设计|勘察|监理|家庭|家装|住宅装", title) and "施工总" not in title else "工程"
    premises = _PREMISES.search(title) or (
        kind == "lease" and len(context.text.find(["房屋", "房子", "商铺"])) > 2
    )
    return "房屋" if premises and (kind == "lease" or "租" in title) and "中介" not in title else ""


def _at_site(sentence: Sentence) -> bool:
    """Whether it points to the court of the site, and not away from it."""
    sites = _SITE.finditer(sentence.text)
    return any(
        not denied(sentence.text, s.start()) and not _OUSTED.match(sentence.text, s.end()) for s in sites
    )


def _court_places(sentence: Sentence) -> list[str]:
    """City and district of a court that is named, without 市 and 区."""
    court = _COURT.search(sentence.text)
    return _PLACE.findall(court[1]) if court else []


def _addresses_given(context: Context) -> bool:
    given = (s for s in context.text.find(["住所", "地址", "住址"]) if _ADDRESS.search(s.text))
    return sum(len(re.findall("市|县", sentence.text)) for sentence in given) >= 2
