"""What the editor and the spreadsheet call each field of a check, and its choices."""

from clausegate.domain.phrase import Phrase
from clausegate.domain.review import SEVERITY_NAMES

FIELDS = {
    "question": Phrase("检查问题", "Question"),
    "shape": Phrase("检查方式", "Kind of check"),
    "severity": Phrase("等级", "Severity"),
    "side": Phrase("适用于", "Applies to"),
    "look": Phrase("查找词", "Words to look for"),
    "headings": Phrase("所在条款", "Clause headings"),
    "says": Phrase("句中须有", "The sentence says"),
    "who": Phrase("由谁、是否肯定", "Said of"),
    "unless": Phrase("除外词", "Unless it says"),
    "measure": Phrase("单位", "Unit"),
    "min": Phrase("下限", "At least"),
    "max": Phrase("上限", "At most"),
    "title": Phrase("意见标题", "Finding's title"),
    "advice": Phrase("给客户的意见", "Advice"),
    "wording": Phrase("建议措辞", "Wording to propose"),
    "fallback": Phrase("可退让至", "Fallback"),
    "basis": Phrase("法律依据", "Legal basis"),
    "fire": Phrase("应当提示的例句", "Examples to flag"),
    "quiet": Phrase("不应提示的例句", "Examples to let pass"),
    "unsure": Phrase("应交律师判断的例句", "Examples for the lawyer"),
}

CHOICES: dict[str, dict[str, Phrase]] = {
    "shape": {
        "question": Phrase("提问", "Question"),
        "forbidden": Phrase("不应出现", "Must not appear"),
        "required": Phrase("必须约定", "Must appear"),
        "limit": Phrase("数值限额", "Limit"),
        "computed": Phrase("内置计算", "Built-in calculation"),
    },
    "severity": {str(key): name for key, name in SEVERITY_NAMES.items()},
    "side": {
        "any": Phrase("任何一方", "Either side"),
        "buying": Phrase("我方为接受方", "A client who receives"),
        "selling": Phrase("我方为提供方", "A client who provides"),
    },
    "who": {
        "yes": Phrase("任何一方，否定句不算", "Anyone, unless it is negated"),
        "any": Phrase("出现即算", "However it is said"),
        "other": Phrase("由对方", "The other side"),
        "client": Phrase("由我方", "The client"),
    },
    "measure": {
        "days": Phrase("日", "days"),
        "hours": Phrase("小时", "hours"),
        "months": Phrase("个月", "months"),
        "years": Phrase("年", "years"),
        "percent": Phrase("%", "%"),
        "yearly-rate": Phrase("%/年", "% a year"),
        "money": Phrase("元", "money"),
    },
}

# In a text these stand in 【】 (or [] in English) for what the review fills in.
BLANKS = {
    "client": Phrase("我方", "Client"),
    "other": Phrase("对方", "Other side"),
    "buying": Phrase("接受方", "Receiving side"),
    "selling": Phrase("提供方", "Providing side"),
    "value": Phrase("约定值", "Stated value"),
    "limit": Phrase("限额", "Limit"),
    "standard": Phrase("标准立场", "Standard position"),
    "fallback": Phrase("退让立场", "Fallback position"),
    "never": Phrase("底线立场", "Last position"),
    "missing": Phrase("缺少的内容", "What is missing"),
    "any": Phrase("其他情形", "Otherwise"),
}
