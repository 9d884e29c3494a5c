"""Whose law governs. Hong Kong, Macao and Taiwan have their own, which is not the mainland's."""

import re

from clausegate.facts.text import ContractText, Sentence

_ZH_PLACES = (
    "香港|澳门|台湾|新加坡|英国|英格兰(?:[和及与]威尔士)?|美国|日本|韩国|德国|法国|瑞士|瑞典|荷兰|意大利|俄罗斯|加拿大"
    "|澳大利亚|新西兰|印度尼西亚|印度|越南|泰国|马来西亚|阿联酋|开曼群岛|英属维尔京群岛|纽约州|特拉华州|加利福尼亚州|加州"
)
_ZH_CHOICE = (
    rf"(?<!不)(?:适用|受|依照|依据|按照|根据|准据法[为是])[^，。；（]{{0,12}}?"
    rf"((?:{_ZH_PLACES})[^，。；（）法]{{0,10}}?|中华人民共和国|中国(?:大陆|内地)?)(?:（[^）]*）)?(?:的|之|现行|有效|相关|有关)*"
    r"(?:法律|法(?![一-鿿])|法(?=管辖|解释))(?![^，。；]{0,6}(?:成立|设立|注册|组建))"
)
_PLACE = r"[A-Z][\w'’.]*(?: (?:of |and |the )*[A-Z][\w'’]*){0,7}"
_EN_CHOICE = (
    r"(?i:laws?(?: and regulations)?(?: in force| in effect| applicable)?,? (?:of|in) (?:the )?"
    rf"(?:(?:state|commonwealth|province) of )?)({_PLACE})"
    rf"|(?i:by|with|under|to|is) (?:the )?(?!Applicable|Governing|Data|Such|Any|All|The)"
    rf"({_PLACE}) (?i:laws?)\b"
)
_EN_GOVERNS = (
    r"\bgovern(?:ed|s|ing)?\b|construed|interpreted"
    r"|(?:agreement|contract) (?:is|shall be) subject to|applicable law"
)
_INCORPORATED = (
    r"(?:organi[sz]ed|incorporated|existing|established|formed|registered|standing)"
    r"\W+(?:\w+\W+){0,4}$"
)
_MAINLAND = (
    r"(?i)people['’]?s republic of china|\bp\.?r\.?c\b|(?<!republic of )\bchin(?:a|ese)\b|中华人民共和国|中国"
)
_REGION = r"(?i)hong ?kong|maca[ou]|taiwan|香港|澳门|台湾"
_ABROAD = rf"{_ZH_PLACES}|境外|国外|海外|进口|出口|外商|美元|欧元|港[币元]|护照|\b(?:inc|ltd|llc|gmbh|pte)\b"
_PREAMBLE = 2500


def governing_law(text: ContractText) -> tuple[bool, str]:
    """Whether mainland PRC law governs, and the other law that the contract names, if any."""
    if named := _chosen_in_chinese(text) or _chosen_in_english(text):
        mainland = re.search(_MAINLAND, named) and not re.search(_REGION, named)
        return (True, "") if mainland else (_wholly_domestic(text), named)
    if text.document.language == "zh" or text.document.outline.bilingual:
        return True, ""
    preamble = text.joined[:_PREAMBLE]
    abroad = re.search(rf"{_REGION}|\b(?:inc|llc|gmbh|plc|pte|delaware|england|singapore)\b", preamble)
    return not abroad and len(re.findall(_MAINLAND, preamble)) > 1, ""


def _wholly_domestic(text: ContractText) -> bool:
    """Two mainland parties and no sign of abroad outside the choice itself, which is then ineffective."""
    if text.document.language != "zh" or text.document.outline.bilingual:
        return False
    rest = "\n".join(s.text for s in text.sentences if not re.search("法律|准据法|仲裁|法院", s.text))
    mainland = re.findall(r"[一-鿿]{2}市[一-鿿]{1,4}[区县]|有限(?:责任)?公司", rest[:_PREAMBLE])
    return len(mainland) > 1 and not re.search(_ABROAD, rest)


def _chosen_in_chinese(text: ContractText) -> str:
    for sentence in text.find(("适用", "管辖", "准据法")):
        if "法" in sentence.text and (match := re.search(_ZH_CHOICE, sentence.text)):
            about = re.search("合同|协议|争议|准据法|条款", sentence.text) or "法律" in text.heading(
                sentence.block
            )
            if about and not re.search("[不除]", match[0]):
                return f"{match[1].rstrip('的之')}法律"
    return ""


def _chosen_in_english(text: ContractText) -> str:
    sentences = text.find(("govern", "construed", "interpreted", "subject to the law", "applicable law:"))
    # "This Agreement is governed by" outranks a sentence about something else that is.
    for sentence in sorted(
        sentences, key=lambda s: not re.search(r"(?:this|these) \w+|governing law", s.text)
    ):
        if (
            "law" in sentence.text
            and re.search(_EN_GOVERNS, sentence.text)
            and (place := _place(text, sentence))
        ):
            return place
    for sentence in text.find(("governing law",)):
        written = " ".join(text.plain[sentence.block : sentence.block + 2])
        field = (
            rf"(?i:governing law:? +(?:the )?(?:laws? of )?(?:the )?(?:state of )?)({_PLACE})(?: law)?\.?\s*$"
        )
        if len(written) < 80 and (match := re.search(field, written)):
            return match[1]
    return ""


def _place(text: ContractText, sentence: Sentence) -> str:
    written = " ".join(text.plain[sentence.block][sentence.start : sentence.end].split())
    if written.isupper():
        written = re.sub(
            r"\b(?:Of|And|The|Without|Applicable|Excluding|As|With|By|Laws?|In|Shall|Will)\b",
            lambda word: word[0].lower(),
            written.title().replace("'S", "'s").replace("’S", "’s"),
        )
    for match in re.finditer(_EN_CHOICE, written):
        place = (match[1] or match[2]).rstrip(".")
        formed = re.search(_INCORPORATED, written[max(0, match.start() - 60) : match.start()])
        if not formed and not re.fullmatch(
            r"(?i)state|the|this|agreement|governing.*|federal|member state", place
        ):
            return place
    return ""
