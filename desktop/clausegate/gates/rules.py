"""Each gate's name, rule and remedy in words. skills/core/review/SKILL.md states the same gates."""

from typing import NamedTuple

from clausegate.domain.gates import GateId
from clausegate.domain.phrase import Phrase


class Rule(NamedTuple):
    name: Phrase
    rule: Phrase
    remedy: Phrase


RULES: dict[GateId, Rule] = {
    "profile": Rule(
        Phrase("执业档案", "Profile"),
        Phrase("本次审查所需的问题均已作答。", "Every question that this review needs is answered."),
        Phrase("回答问题", "Answer the questions"),
    ),
    "stance": Rule(
        Phrase("立场", "Stance"),
        Phrase("律师已确认委托人及其角色。", "The lawyer confirmed the client and its role."),
        Phrase("确认我方", "Confirm the client"),
    ),
    "reading": Rule(
        Phrase("读取", "Reading"),
        Phrase(
            "每一页均已读取，或律师已确认未读部分。",
            "Every page was read, or the lawyer acknowledged the rest.",
        ),
        Phrase("查看未读部分", "See what was not read"),
    ),
    "route": Rule(
        Phrase("类型", "Route"),
        Phrase(
            "合同类型与适用法律由对照表或律师确定。",
            "The table or the lawyer decided type and governing law.",
        ),
        Phrase("选择合同类型", "Choose the type"),
    ),
    "coverage": Rule(
        Phrase("覆盖", "Coverage"),
        Phrase(
            "每个检查项都有结论，重大问题没有悬而未决。",
            "Every checkpoint has an outcome, and no high-severity question is undecided.",
        ),
        Phrase("逐项判断", "Decide them"),
    ),
    "quote": Rule(
        Phrase("引文", "Quotations"),
        Phrase(
            "每处引文都与合同原文逐字一致。", "Every quotation stands verbatim at its place in the contract."
        ),
        Phrase("处理这些意见", "Review these findings"),
    ),
    "basis": Rule(
        Phrase("依据", "Basis"),
        Phrase(
            "每条意见都有依据；所引法条存在、有效、引述无误。",
            "Every finding has a basis; each citation exists, is in force and is quoted truly.",
        ),
        Phrase("更正依据", "Correct the basis"),
    ),
    "scope": Rule(
        Phrase("修改范围", "Scope"),
        Phrase(
            "修订不越出所在条款，不擅改当事人、价款、日期和空白。",
            "Edits stay in their clause and leave parties, price, dates and blanks alone.",
        ),
        Phrase("改为批注", "Turn them into comments"),
    ),
    "disclosure": Rule(
        Phrase("保密", "Disclosure"),
        Phrase(
            "发给对方的版本不含意见、等级、退让方案或内部备注。",
            "The other side's copy holds no advice, severity, fallback or internal note.",
        ),
        Phrase("删去内部内容", "Remove the internal words"),
    ),
}
