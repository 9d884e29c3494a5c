"""Random and repetitive text through ClauseGate's own parsers, in search of a crash or a hang.

python benchmarks/fuzz.py [SECONDS [SEED]]
"""

import faulthandler
import random
import sys
import time
from collections.abc import Callable

from clausegate.documents.docx.numbering import spell
from clausegate.documents.fold import fold
from clausegate.documents.outline import outline_of
from clausegate.documents.reader import read_text
from clausegate.documents.unwrap import paragraphs_of
from clausegate.domain.document import Block
from clausegate.domain.numerals import parse_number
from clausegate.facts import quantities
from clausegate.facts.blanks import blanks

WORDS = """
第 条 章 部分 一 二 十 百 千 万 亿 零 〇 两 壹 贰 拾 佰 仟 元 角 分 整 点 半 分之 百分之
年 月 日 个 工作日 至 起 每 人民币 ¥ $ % ‰ 0 1 2 9 12 31 2026 99999999999999999999 １ ² ① ⑴ ㈠ ٣
. , ， 、 。 ； ： : ( ) （ ） 【 】 - — / _ | … İ ß 𠮷
附件 目录 使用说明 填写 示范文本 合同 协议 甲方 乙方 盖章 以下无正文 编号 关于印发 的通知
Article Section Schedule AGREEMENT This The By: a i iv x A I
one twenty hundred million percent days months January USD of and
"""
PIECES = [*WORDS.split(), " ", " ", "\t", "\u3000", "\n", "\n", "\n", "\n\n"]
SLOW = 1.0
HUNG = 30


def labelled(text: str) -> object:
    lines = text.split("\n")
    return outline_of([Block(line, label[:8]) for label, line in zip(lines[::2], lines[1::2], strict=False)])


def spelled(text: str) -> object:
    styles = (
        "chineseCounting",
        "chineseCountingThousand",
        "lowerLetter",
        "upperRoman",
        "decimalEnclosedCircle",
    )
    return [spell(len(text) ** power - 2, style) for power in (1, 2) for style in styles]


def figures(text: str) -> object:
    readers = (quantities.amounts, quantities.shares, quantities.rates, quantities.periods)
    return [read(fold(text).lower()) for read in (*readers, quantities.dates, quantities.ranges, blanks)]


PARSERS: dict[str, Callable[[str], object]] = {
    "outline": read_text,
    "automatic numbers": labelled,
    "number formats": spelled,
    "paragraphs": paragraphs_of,
    "numerals": lambda text: [parse_number(line) for line in text.split()],
    "quantities": figures,
}


def sample(chance: random.Random) -> str:
    """Mostly short mixtures of a few pieces; now and then one stretch repeated, which finds slow patterns."""
    pieces = chance.sample(PIECES, chance.choice((4, 12, 60)))
    text = "".join(chance.choices(pieces, k=chance.randint(1, 80)))
    if chance.random() < 0.05:
        stretch = "".join(chance.choices(pieces, k=chance.randint(1, 3)))
        return text[:8] + stretch * (chance.choice((30, 140, 5000)) // len(stretch)) + text[-8:]
    return text


def main(seconds: int = 120, seed: int = 1) -> int:
    chance = random.Random(seed)
    faults = count = 0
    while time.process_time() < seconds:
        text = sample(chance)
        count += 1
        faulthandler.dump_traceback_later(HUNG, exit=True)
        for name, parse in PARSERS.items():
            start = time.process_time()
            try:
                parse(text)
                fault = "slow" if time.process_time() - start > SLOW else ""
            except Exception as error:
                fault = repr(error)[:120]
            if fault:
                faults += 1
                print(f"{name}: {fault}: {text[:120]!r} ({len(text)} characters)", flush=True)
    faulthandler.cancel_dump_traceback_later()
    print(f"{count} texts, {faults} faults")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
