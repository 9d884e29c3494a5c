"""What the checker tells the lawyer about a citation."""

from datetime import date
from typing import Literal

from clausegate.domain.phrase import Phrase
from clausegate.law.catalog import Standing
from clausegate.law.numbers import place
from clausegate.law.statute import Number, Repeal, Statute
from clausegate.law.titles import printed

CASE = Phrase(
    "没有任何来源返回过这个案号，不能确认其真实存在。引用前请自行检索。",
    "No source has returned this case number, so it may not exist. Look it up before citing it.",
)
NO_STATUS = Phrase(
    "来源未载明该文件是否有效。引用前请自行确认。",
    "The source does not say whether this text is in force. Confirm that before citing it.",
)
UNOFFICIAL = Phrase(
    "该文件不在法规包内，依据的是单独收录的一份文本。出具意见前请对照官方文本。",
    "This text is not in the statute archive and rests on one separate copy. Compare the official text.",
)
NO_TEXT = Phrase(
    "该条存在且有效，但本机没有条文原文，无法比对引文。请更新法规或导入该文件。",
    "The article exists and is in force, but its text is not at hand to compare the quotation. "
    "Update the statutes or add this one.",
)
MISQUOTED = Phrase(
    "引文与条文不符。请按原文改正。",
    "The quotation is not what the provision says. Correct it from the text.",
)
NO_LIBRARY = Phrase(
    "尚未安装法规库。请先更新法规或导入法规包。",
    "No statute library is installed. Update or import it first.",
)
LONG_QUERY = Phrase(
    "检索词超过 200 字。请只输入关键词。", "The query is over 200 characters. Type keywords only."
)
WIDENED = Phrase(
    "同时含全部关键词的条文不多，已放宽为含部分关键词。",
    "Few articles hold every term, so the search was widened to those with some of them.",
)
NOTHING = Phrase(
    "法规库中没有找到，这不等于没有相关规定。请换用条文中的说法。",
    "Nothing in the library, which is not to say that there is no such rule. Try the statute's own words.",
)
MISSTATED = Phrase(
    "所述数字或规则与条文不符。请对照原文。",
    "The figure or rule stated is not the provision's. Compare the text.",
)


def unknown_law(known_to: date) -> Phrase:
    return Phrase(
        f"法规库（截至 {known_to}）未收录此名称，这不等于它不存在。请核对名称，或导入该文件。",
        f"This title is not in the library (current to {known_to}), which is not to say that it does not "
        "exist. Check the title, or add the text.",
    )


def no_edition(current: Statute) -> Phrase:
    return Phrase(
        f"法规库未收录这一年份的版本；收录的版本公布于 {current.published}。请核对年份。",
        f"The library has no edition of that year; it holds the one of {current.published}. Check the year.",
    )


def out_of_force(standing: Standing) -> Phrase:
    since, successor = standing.since, printed(standing.successor)
    if standing.state == "not-in-force":
        return Phrase(
            f"所收录的版本自 {since} 起才施行。请改引当时有效的规定。",
            f"The version held takes effect only on {since}. Cite the law in force at the time.",
        )
    when = Phrase(f"于 {since} ", f" on {since}") if since else Phrase("", "")
    if standing.state == "superseded":
        return Phrase(
            f"该版本已{when.zh}被修改，条号可能已变。请改引现行版本。",
            f"This version was superseded{when.en} and may have been renumbered. Cite the current one.",
        )
    return Phrase(
        f"已{when.zh}废止。" + (f"请改引《{successor}》的相应规定。" if successor else "请改引现行规定。"),
        f"Repealed{when.en}. Cite {f'《{successor}》' if successor else 'the law now in force'} instead.",
    )


def part_repealed(repeal: Repeal) -> Phrase:
    part = place((repeal.article, 0), repeal.paragraph)
    return Phrase(
        f"{part}已于 {repeal.effective} 被《{printed(repeal.by)}》废止。如引用其余各款，请写明款次。",
        f"Paragraph {repeal.paragraph} was repealed on {repeal.effective} by 《{printed(repeal.by)}》. "
        "To cite another paragraph, name it.",
    )


def only(count: int, unit: Literal["article", "paragraph", "item"]) -> Phrase:
    whole, part = {"article": ("该文件", "条"), "paragraph": ("该条", "款"), "item": ("该处", "项")}[unit]
    return Phrase(
        f"没有这一{part}：{whole}" + (f"共 {count} {part}" if count else f"不分{part}") + "。请核对。",
        f"There is no such {unit}: "
        + (f"the last is {count}" if count else "it has none")
        + ". Check the number.",
    )


def moved(old: Statute, number: Number) -> Phrase:
    return Phrase(
        f"这像是《{printed(old.title)}》（{old.published.year}）的条号，"
        f"所述内容现见{place(number)}。请核对后改引。",
        f"This looks like the numbering of 《{printed(old.title)}》 ({old.published.year}); the subject now "
        f"stands in article {number[0]}. Check it and cite that.",
    )


def off_subject(subject: str, number: Number) -> Phrase:
    return Phrase(
        f"该条存在，但看不出与所述内容有关；“{subject}”见{place(number)}。请核对条号。",
        f"The article exists but seems to be about something else; for “{subject}” see article {number[0]}.",
    )


def renumbered(current: Statute) -> Phrase:
    return Phrase(
        f"该条存在，但该法 {current.published.year} 年修改后条号有变，"
        "本机没有原文，无法确认所引是新条号。请更新法规。",
        f"The article exists, but the law was renumbered in {current.published.year} and its text is not at "
        "hand to show that this is the new number. Update the statutes.",
    )
