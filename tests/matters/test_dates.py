from datetime import date
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from clausegate import pipeline
from clausegate.dates.counting import count
from clausegate.dates.find import deadlines_of
from clausegate.dates.ics import KeyDate, calendar
from clausegate.documents.reader import read_text
from clausegate.domain.deadlines import Deadline
from clausegate.domain.document import Evidence
from clausegate.domain.profile import Profile
from clausegate.library.catalog import Library
from reviews import review_of

ZH = "服务合同\n甲方：青禾公司\n乙方：丰垣公司\n签订日期：2026年3月2日\n第一条 约定\n"
EN = "Services Agreement\nThis Agreement is dated 2 March 2026 between Alder Ltd and Birch Ltd.\n1. Terms\n"
TERM = "合同期限自2026年3月2日起至2026年12月15日止。"
ENDS = "This Agreement shall expire on December 15, 2026. "
shared = cache(Library)


def unchecked(words):
    document = read_text((EN if words[0].isascii() else ZH) + words)
    return pipeline.review(pipeline.take_in(document, shared()), None, shared(), Profile())


def found(review):
    return [f"{d.kind} {count(d).day}" for d in deadlines_of(review)]


def counted(start, number, unit, **more):
    return count(Deadline("payment", Evidence(0, 0, 0, ""), date.fromisoformat(start), number, unit, **more))


@pytest.mark.parametrize(
    ("start", "number", "unit", "day"),
    [
        ("2026-03-02", 10, "day", "2026-03-12"),  # the first day is not counted
        ("2026-03-02", 5, "day", "2026-03-09"),  # a Saturday
        ("2026-09-21", 10, "day", "2026-10-08"),  # National Day
        ("2026-09-30", 10, "day", "2026-10-10"),  # a Saturday that is worked
        ("2026-09-30", 3, "working-day", "2026-10-10"),
        ("2025-12-30", 2, "working-day", "2026-01-04"),
        ("2026-03-31", 1, "month", "2026-04-30"),  # no such day in the month
        ("2024-02-29", 1, "year", "2025-02-28"),
        ("2026-03-02", 2, "week", "2026-03-16"),
        ("2026-10-31", -30, "day", "2026-10-01"),  # counted backwards, so not put off
    ],
)
def test_periods_are_counted_by_the_civil_code(start, number, unit, day):
    result = counted(start, number, unit)
    assert str(result.day) == day and result.certain


def test_a_year_without_a_holiday_arrangement_says_so():
    days, working = counted("2060-03-01", 5, "day"), counted("2060-03-01", 5, "working-day")
    assert (days.day, days.certain, working.day) == (date(2060, 3, 6), False, None)
    assert "2060" in days.steps[-1].en and "2060" in working.steps[-1].en


def test_another_law_gets_no_chinese_holidays():
    assert counted("2026-09-21", 10, "day", civil_code=False).day == date(2026, 10, 1)
    assert counted("2026-09-21", 10, "working-day", civil_code=False).day is None


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        (TERM + "期满前三十日，双方协商续签。", ["expiry 2026-12-15", "renewal 2026-11-15"]),
        (TERM + "甲方应于质保期满前十日通知乙方。", ["expiry 2026-12-15", "notice None"]),
        (TERM + "乙方提前三十日通知即可解除本合同。", ["expiry 2026-12-15"]),
        ("本合同有效期至二〇二六年十二月十五日。", ["expiry 2026-12-15"]),
        ("服务期限：自2026年3月2日起（含当日）至2026年12月15日（含当日）止。", ["expiry 2026-12-15"]),
        ("租期六个月，自本合同签订之日起计算。", ["expiry 2026-09-02"]),
        (
            "甲方应于本合同签订后十日内支付首款，余款在验收后五日内付清。",
            ["payment 2026-03-12", "payment None"],
        ),
        ("本合同生效后十日内，甲方支付首款。本合同自双方签字盖章之日起生效。", ["payment 2026-03-12"]),
        ("本合同生效后十日内，甲方支付首款。本合同经主管部门批准后生效。", ["payment None"]),
        ("甲方应于补充协议签订后十日内支付首款。", ["payment None"]),
        ("甲方应在收到发票且本合同签订后十日内支付首款。", ["payment None"]),
        ("本合同签订后十日内，货到后五日内支付首款。", ["payment None"]),
        ("工作日是指周一至周六。甲方于本合同签订后五个工作日内付款。", ["payment None"]),
        ("乙方应于2026年8月1日前交货。", ["delivery 2026-08-01"]),
        ("| 期次 | 付款日期 |\n| 一 | 2026年8月1日 |", ["payment 2026-08-01"]),
        (
            "主债务履行期限自2025年4月15日起至2026年4月14日止。保证期间为主债务履行期限届满之日起六个月。",
            ["expiry 2026-04-14", "guarantee 2026-10-14"],
        ),
        ("质保期为本合同签订后二十四个月或验收后十八个月，以较晚者为准。", ["warranty None"]),
        (
            TERM + "试用期三个月，期满前五日甲方通知乙方。",
            ["expiry 2026-12-15", "expiry None", "notice None"],
        ),
        ("本合同自2026年3月2日起生效，有效期六个月。", ["expiry 2026-09-02"]),
        ("本合同于2026年12月31日到期。", ["expiry 2026-12-31"]),
        ("收到发票后，本合同签订之日起10日内付款。", ["payment None"]),
        ("租期三年（第一年自2026年3月2日至2027年3月1日）。", ["expiry None"]),
        ("甲方不得于2026年8月1日前支付尾款。", []),
        ("乙方营业执照有效期至2030年1月1日。", []),
        ("合同期限自2026年3月2日起至2025年3月1日止。", []),
        ("租赁期限不得超过二十年。乙方接到保修通知后七日内修理。", []),
        ("乙方违约的，应在收到通知后十日内支付违约金。", []),
        ("2026年8月1日前产生的水电费由甲方支付。", []),
        (
            ENDS + "It renews unless either party gives notice sixty (60) days prior to the end of the Term.",
            ["expiry 2026-12-15", "renewal 2026-10-16"],
        ),
        (
            'Work starts on May 6, 2026 (the "Effective Date"). The term of this Agreement shall begin on '
            "the Effective Date and continue for one (1) year.",
            ["expiry 2027-05-06"],
        ),
        ("Birch shall pay the fee within ten (10) days after the date hereof.", ["payment 2026-03-12"]),
        ("Birch shall pay within ten days after the date hereof or delivery.", ["payment None"]),
        ("The warranty period shall be 12 months from acceptance.", ["warranty None"]),
        ("Birch shall pay the fee on or before 03/04/2026.", []),
        ("This Agreement shall renew for a period of two years.", []),
    ],
)
def test_what_is_found(words, expected):
    assert found(unchecked(words)) == expected


def test_a_delivery_date_is_not_taken_for_the_day_of_signing():
    document = read_text("买卖合同\n甲方于本合同签订后十日内付款。\n交货日期：2026年8月1日")
    review = pipeline.review(pipeline.take_in(document, shared()), None, shared(), Profile())
    assert found(review) == ["payment None", "delivery 2026-08-01"]


def test_a_day_from_the_lawyer_flows_on_and_notice_takes_the_earliest_reading():
    review = unchecked("租期六个月，自交房之日起算。乙方续租的，应于租期届满前十日提出。")
    term, notice = deadlines_of(review)
    assert "交房" in count(term).steps[0].zh and notice.key == term.key
    review = replace(review, events={term.key: date(2026, 3, 16)})
    assert found(review) == ["expiry 2026-09-16", "renewal 2026-09-05"]


def test_a_term_that_contradicts_itself_is_marked():
    (term,) = deadlines_of(review_of(ZH + "合同期限为三年，自2026年3月2日起至2026年12月15日止。"))
    assert not count(term).certain and "disagree" in count(term).steps[-1].en


PIECES = "合同期限|保修|自|起|至|为|2026年3月2日|99年|三十日|"
PIECES += "五个工作日|内|后|前|期满|续签|支付|本合同签订|，|。|提前"


@settings(max_examples=60)
@given(st.lists(st.sampled_from(PIECES.split("|")), min_size=3, max_size=24))
def test_any_words_give_true_quotations_and_a_calculation(pieces):
    review = unchecked("就" + "".join(pieces))
    for deadline in deadlines_of(review):
        at = deadline.evidence
        assert review.document.blocks[at.block].text[at.start : at.end] == at.quote and count(deadline).steps


def test_the_calendar_holds_known_dates_and_keeps_text_as_text():
    review = unchecked(TERM + "质保期为十二个月。")
    name = "青禾,;\\\r\nBEGIN:VEVENT" + "长" * 60
    data = calendar([KeyDate("a", name, d, count(d)) for d in deadlines_of(review)], "zh")
    assert all(len(line) <= 75 and line.decode() for line in data.split(b"\r\n")[:-1])
    lines = data.decode().replace("\r\n ", "").split("\r\n")
    assert lines.count("BEGIN:VEVENT") == 1 and "DTSTART;VALUE=DATE:20261215" in lines
    assert any(
        line.startswith("SUMMARY:到期 (合同期限) · 青禾\\,\\;\\\\ \\nBEGIN:VEVENT长") for line in lines
    )
