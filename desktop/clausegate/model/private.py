"""Finds what identifies people and businesses. The patterns read folded text; group 1 is the value."""

import re
from collections.abc import Iterator

from clausegate.domain.facts import Party

_HAN = "[一-鿿]"
_SURNAME = (
    "[王李张刘陈杨黄赵吴周徐孙马朱胡郭何林高罗郑梁谢宋唐许韩邓冯曹彭曾肖萧田董潘袁蔡蒋余杜叶程魏苏吕丁任卢姚沈钟姜崔谭陆"
    "范汪廖石金韦贾夏付傅方邹熊白孟秦邱侯江尹薛闫阎段雷龙黎史陶贺毛郝顾龚邵万覃武钱戴严欧莫孔常汤康易乔赖文施洪辛柯庄温"
    "樊兰殷颜倪牛鲁葛伍俞聂章岳齐翟安耿焦左柳甘祝包宁尚符舒阮纪梅童凌毕季裴霍涂苗谷盛曲翁冉骆蓝路游靳管柴蒙鲍华喻祁司]"
)
_NOTE = r"(?: *[（(][^（）()\n]{0,12}[）)])? *"
_GAP = rf"{_NOTE}(?:[：:] *\n?|\n) *"  # a colon, or the step to the next cell of a table
_PERSON = (
    "(?:代表人?|负责人|联系人|代理人|经办人|签约人|收件人|收货人|收款人|验收人|见证人|担保人|保证人|对接人|经理|"
    "姓 *名|户 *名|配偶|签字|签名)"
)
_NOT_A_NAME = (
    "(?!签[字名章约订署]|盖章|公章|日期|电话|地址|住所|职务|联系|姓名|委托|法定|授权|[甲乙丙丁双各]方|年|开户|"
    "[账帐]号|身份|邮|传真|手机|是?指|..人|.?.?方[：:签盖（]|方签)"
)
_AFTER_NAME = rf"(?!{_HAN})|(?=[为是作负担系的与和等在承提签收应自同办]|先生|女士|电话|联系|身份)"
_WORD = "(?:(?![的由与及向为是在将给对从经托至于或系即以称等])[一-鿿])"
_PLACE = "(?:地 *址|住 *址|住 *所地?|居住地|注册地|所在地|地点)"
_PROPER = r"[A-Z][\w&'’.-]*"
_CAPITAL = r"(?!(?i:title|name|date|by|per|its|if|chief|general|legal|president|authori[sz]ed)\b)[A-Z]"
_FORM = (
    r"(?i:inc|incorporated|corp|corporation|co|company|ltd|limited|llc|l\.l\.c|llp|l\.?p|plc|gmbh|ag|pte|pty)"
)
_ZH_FORM = "(?:集团)?(?:股份)?(?:有限)?(?:责任)?(?:公司|合伙企业|事务所|合作社)"
_TRADE = "科技|技术|信息|网络|电子|贸易|商贸|管理|服务|工程|建设|建筑|投资|咨询|文化|设备|人力|物业|实业"

_PATTERNS = {
    "EMAIL": (r"(?a)(?<![\w.+-])([\w.+-]+@[\w-]+(?:\.[\w-]+)+)",),
    "ID": (
        r"(?<!\d)(\d{6} ?(?:19|20)\d{6} ?\d{3}[\dXx])(?!\d)",
        r"(?a)\b([1-9Y][1-9]\d{6}[\dA-Z]{10}|\d{3}-\d{2}-\d{4})\b",
        rf"(?:证件?号码?|身份证|护照(?:号码?)?|信用代码|识别号|税号|注册号)"
        rf"{_NOTE}[：:为\n ]*([A-Za-z\d][A-Za-z\d-]{{5,}})",
        r"(?i:passport|company|registration|registered|tax|id) (?i:no\.?|number|id)"
        r"[: \n]*([A-Z]*\d[A-Z\d-]{4,})",
    ),
    "PHONE": (
        r"(?<![\d.])((?:\+?86[ -]?)?(?:1[3-9]\d[ -]?\d{4}[ -]?\d{4}"
        r"|[（(]?0\d{2,3}[）) -]{0,2}\d{3,4} ?\d{4}))(?![\d元])",
        r"(\+\d[\d ()-]{7,18}\d|(?<![\d-])(?:\(\d{3}\) ?|\d{3}[.-])\d{3}[.-]\d{4}(?!\d))",
        r"(?:电 *话|手 *机|传 *真|联系方式|(?i:\btel|phone|fax|mobile))"
        r"(?:号码?)?[.：:为\n ]*(\d[\d -]{5,18}\d)",
    ),
    "ACCOUNT": (
        r"(?<![\d.,¥$])(\d{12,30}|\d{4}(?:[ -]\d{4}){2,5}(?:[ -]\d{1,3})?)(?![\d元]|\.\d)",
        r"(?a)\b([A-Z]{2}\d{2}(?: ?[A-Z\d]{4}){3,7}(?: ?\d{1,3})?)\b",
        r"(?:[账帐卡] *[号户]|(?i:account(?: no\.?| number)?|sort code))[：:为\n ]*(\d[\d -]{4,30}\d)",
        rf"(?:微信号?|QQ号?|支付宝(?:账号)?){_GAP}([A-Za-z\d][A-Za-z\d_-]{{4,}})",
    ),
    "ADDRESS": (
        rf"(?:{_PLACE}(?:{_GAP}|为)|[坐座]落[于在：]*|位于)"
        r"((?=[^\s_，。；：]*[省市区县镇村路街号])(?:[^\s_，。；：的]| (?=[\dA-Z])|(?<=[\dA-Z]) ){5,60})",
        rf"((?:{_WORD}{{2,7}}[省市区县镇乡]){{1,4}}{_WORD}{{1,10}}[路街道巷弄村]"
        r" ?[\d一二三四五六七八九十-]+ ?号"
        rf"(?: ?[\dA-Z-]+ ?(?:号楼|单元|[号栋幢座楼层室]))*)",
        r"(?i:\baddress)(?: *:\s*|\n)((?=[^\n;]*\d)[^\n;@]{8,120})(?<![. ])(?=[. ]*(?:[\n;]|$))",
        rf"\b(\d{{1,5}},? (?:{_PROPER} ){{1,4}}"
        r"(?:Street|St|Road|Rd|Avenue|Ave|Boulevard|Blvd|Drive|Lane|Way|Place|Square|Parkway)\b"
        r"(?:\.?,? (?:[A-Z\d][\w-]*)){0,8})",
    ),
    "NAME": (
        rf"{_PERSON}{_NOTE}[：:] *{_NOT_A_NAME}"
        rf"({_HAN}{{1,6}}·{_HAN}{{1,8}}|{_HAN}{{2,4}}?|{_SURNAME} +{_HAN})"
        rf"(?:{_AFTER_NAME})(?!：)",
        rf"(?:{_PERSON}|指定|指派|委派|委托){_NOTE}[为是\n]? *"
        rf"{_NOT_A_NAME}({_SURNAME}{_WORD}{{1,2}}?)(?:{_AFTER_NAME})(?!：)",
        rf"({_SURNAME}{_WORD}{{0,2}}(?:先生|女士))",
        rf"({_SURNAME}{_WORD}{{1,2}})(?=[（，](?:[男女][，）]|(?:公民|居民)?身份))",
        rf"((?!股份|份有){_WORD}{{2,20}}(?:（{_HAN}{{2,4}}）{_WORD}{{0,10}})?(?:有限(?:责任)?公司|合伙企业|律师事务所))",
        r"(?:\b(?:Name|Attn|Attention|Contact|By)\.?:|/s/|\b(?:Mr|Mrs|Ms|Dr)\.?) *(?:/s/ *)?"
        rf"({_CAPITAL}[a-zA-Z'-]+(?: {_CAPITAL}(?:[a-zA-Z'-]+|\.)){{0,3}})",
        rf"\b((?:{_PROPER} ){{0,4}}{_PROPER},? (?:Co\., ?Ltd|Inc|INC|Ltd|LTD|LLC|LLP|GmbH|PLC|plc))\b",
    ),
}


def private_values(folded: str) -> Iterator[tuple[str, str]]:
    """Each as (kind, value)."""
    for kind, patterns in _PATTERNS.items():
        for pattern in patterns:
            yield from ((kind, match[1]) for match in re.finditer(pattern, folded))


def names_of(party: Party) -> set[str]:
    """Its name and the short forms of it: 临沂青禾牧业有限公司 is also 青禾牧业 and 青禾公司."""
    core = re.sub(rf"{_ZH_FORM}.*|(?:,? {_FORM}\b\.?)+$", "", party.name)
    names = {party.name, core if len(core) > 3 else ""}
    if core != party.name and not core.isascii():
        names |= {core[n : n + 2] + form for n in range(len(core) - 1) for form in ("公司", "集团")}
        brands = (core[2:], re.sub("^.{2,3}[省市县]|[（(].*", "", core))
        names |= {brand for brand in brands if len(brand) > 3 and not re.match(_TRADE, brand)}
    labels = (label for label in (party.label, *party.aliases) if len(label) > 1)
    names |= {label for label in labels if label.lower() in party.name.lower()}
    return names - {""}
