import re
from datetime import date, timedelta
from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from clausegate.documents.fold import fold
from clausegate.domain.numerals import CAPITAL_DIGITS, PLAIN_DIGITS, chinese, parse_number
from clausegate.facts.blanks import blanks
from clausegate.facts.quantities import amounts, dates, periods, ranges, rates, shares

seeded = settings(max_examples=150)


def read(reader, text):
    return reader(fold(text).lower())


def decimals(values):
    return [Decimal(value) for value in values.split()]


def cases(table):
    return [tuple(part.strip() for part in line.split("=>")) for line in table.strip().splitlines()]


@pytest.mark.parametrize(
    ("text", "expected"),
    cases("""
    十五 => 15
    三千五 => 3500
    三千零五 => 3005
    两万三 => 23000
    1万5千 => 15000
    1亿2000万 => 120000000
    二〇二六 => 2026
    零点五 => 0.5
    十二点五 => 12.5
    一点五万 => 15000
    拾万元整 => 100000
    壹佰元零伍分 => 100.05
    ３０，０００ => 30000
    One Hundred and Twenty-Five Thousand => 125000
    two point five million => 2500000
    万一 =>
    三十百 =>
    thirty forty =>
    nan =>
    """),
)
def test_numbers(text, expected):
    assert parse_number(text) == (Decimal(expected) if expected else None)


@pytest.mark.parametrize(
    ("text", "expected"),
    cases("""
    人民币叁万元整（¥30,000.00） => 30000 30000
    押金3万，月租三千五。 => 30000 3500
    共1.2万元，另付__500__元及【20】万元 => 12000 500 200000
    壹仟贰佰元零伍角陆分 => 1200.56
    叁 万 伍 仟 元整 => 35000
    100元分三期支付 => 100
    USD 2.5 million or $3m => 2500000 3000000
    five thousand dollars ($5,000) => 5000 5000
    Ten Thousand and 50/100 Dollars => 10000.5
    5万美元 => 50000
    3万平方米，10万股，万分之五，3单元，千万不要，500千瓦 =>
    以人民币一次性支付 =>
    """),
)
def test_amounts(text, expected):
    assert [amount.value for amount in read(amounts, text)] == decimals(expected)


def test_an_amount_knows_its_currency_and_form():
    found = read(amounts, "人民币伍万元，HK$20，3万欧元")
    assert [(a.currency, a.in_words) for a in found] == [("CNY", True), ("HKD", False), ("EUR", False)]


@pytest.mark.parametrize(
    ("text", "expected"),
    cases("""
    30％、百分之三十、千分之五、5‰ => 30 30 0.5 0.5
    三成、两成半、一半、四分之一 => 30 25 50 25
    万分之2.1，百分之零点五，百分之一百 => 0.021 0.5 100
    ten percent (10%) and one-half of the fee => 10 50
    one and one-half percent (1.5%) => 1.5
    百分之二十（20%） => 20
    总价的1/4 => 25
    全额退还，统一成立，one third party =>
    """),
)
def test_shares(text, expected):
    assert [share.percent for share in read(shares, text)] == decimals(expected)


@pytest.mark.parametrize(
    ("text", "expected"),
    cases("""
    月息2分 => 24
    月息9厘 => 10.8
    月息一分五 => 18
    按三分利计 => 36
    按日万分之五计收 => 18.25
    每逾期一日，乙方应按合同总价的0.05%支付违约金，累计不超过总价的5% => 18.25
    每延迟交货1天，扣1‰ => 36.5
    每月按未还本金的1.2%收取 => 14.4
    年化15%，逾期按0.1%/天 => 15 36.5
    年利率不超过24% => 24
    每日按年使用费的万分之三 => 10.95
    每逾期一日按年利率12%计息 => 12
    一年期LPR的四倍 => 12
    贷款市场报价利率（LPR）上浮50% => 4.5
    LPR加50个基点 => 3.5
    按4倍LPR => 12
    1.5% per month or 8% per annum => 18 8
    0.5% of the price for each week of delay, up to 5% => 26
    租金每年递增5% =>
    按月结算，支付已完工程量的80% =>
    逾期超过30日的，支付总价20%的违约金 =>
    每逾期一日支付100元，最高不超过总价的5% =>
    """),
)
def test_rates_as_percent_a_year_with_the_lpr_at_three(text, expected):
    assert [rate.annual(Decimal(3)) for rate in read(rates, text)] == decimals(expected)


@pytest.mark.parametrize(
    ("text", "expected"),
    cases("""
    半年、一年半、两个月、一个半月 => 0.5 year, 1.5 year, 2 month, 1.5 month
    一年零三个月 => 15 month
    15个工作日或48小时 => 15 working-day, 48 hour
    提前三十（30）日，两周 => 30 day, 2 week
    thirty (30) days, 5 Business Days, a two-year term => 30 day, 5 working-day, 2 year
    invoices are due net 90; a net 5% margin => 90 day
    2026年7月1日起3年 => 3 year
    每月10日前，次月5日，第3年，十八周岁，一年期贷款市场报价利率，二〇二六年七月一日 =>
    """),
)
def test_periods(text, expected):
    assert ", ".join(f"{period.count} {period.unit}" for period in read(periods, text)) == expected


def test_periods_convert():
    years, months, days = read(periods, "2年、12个月、90日")
    assert (years.months, months.days, days.months) == (24, 365, 3)


@pytest.mark.parametrize(
    "text",
    [
        "2026年7月1日",
        "二〇二六年七月一日",
        "2026 年 07 月 01 日",
        "2026.7.1",
        "July 1, 2026",
        "1st day of July, 2026",
    ],
)
def test_dates(text):
    assert [day.value for day in read(dates, text)] == [date(2026, 7, 1)]


def test_an_impossible_date_has_no_value():
    assert [day.value for day in read(dates, "2026年2月30日")] == [None]


@pytest.mark.parametrize(
    ("text", "months"),
    cases("""
    2026-07-01 to 2027-06-30 => 12
    自2026年3月15日起至2028年3月14日止 => 24
    2026年7月1日至12月31日 => 6
    2026年8月31日—2027年2月28日 => 6
    commencing on 1 March 2026 and ending on 28 February 2027 => 12
    """),
)
def test_ranges_count_both_ends(text, months):
    assert [span.months for span in read(ranges, text)] == decimals(months)


@pytest.mark.parametrize(
    ("text", "count"),
    cases("""
    价款____元，于【】日内付至[ ] => 3
    ____年__月__日 => 1
    于    年  月  日交付 => 1
    {{name}} pays XXX on [●], TBD => 4
    押金为   元 => 1
    20__年 => 1
    价款__300__元，于【5】日内、2026 年 7 月 1 日前付清 => 0
    {provider_name} employs [Legal name of the employee] => 2
    Exxon pays [***] [ x ] [Reserved] [Signature page follows] => 0
    """),
)
def test_blanks(text, count):
    assert len(read(blanks, text)) == int(count)


@seeded
@given(st.integers(0, 10**12))
def test_chinese_numbers_read_back(n):
    assert parse_number(chinese(n)) == n


@seeded
@given(st.integers(100, 10**13))
def test_words_and_figures_read_back(cents):
    value = Decimal(cents) / 100
    assert [a.value for a in read(amounts, f"价款{capitals(value)}（¥{value:,}）")] == [value, value]


@seeded
@given(st.dates(date(1990, 1, 1), date(2090, 1, 1)), st.integers(1, 8))
def test_whole_years_are_exact(first, years):
    first = first.replace(day=min(first.day, 28))
    last = first.replace(year=first.year + years) - timedelta(1)
    assert read(ranges, f"{first}至{last}")[0].months == 12 * years


PIECES = (
    "0 1 25 . , 万 千 百 十 一 五 叁 零 点 元 角 分 之 成 半 年 月 日 个 "
    "% ( ) ¥ $ _ / 息 倍 lpr one 2026 至 加"
)


@settings(seeded, max_examples=400)
@given(st.lists(st.sampled_from([*PIECES.split(), " "]), max_size=14).map("".join))
def test_any_text_gives_spans_inside_it(text):
    for reader in (amounts, shares, rates, periods, dates, ranges):
        assert all(0 <= value.start < value.end <= len(text) for value in reader(text))
    assert all(0 <= start < end <= len(text) for start, end in blanks(text))


def capitals(amount):
    """As written on a cheque: 30000 is 叁万元整."""
    yuan, cents = divmod(int(amount * 100), 100)
    jiao, fen = divmod(cents, 10)
    words = re.sub("^十", "一十", chinese(yuan)) + "元" if yuan or not cents else ""
    words += PLAIN_DIGITS[jiao] + "角" if jiao else "零" if fen and yuan else ""
    words += PLAIN_DIGITS[fen] + "分" if fen else "" if jiao else "整"
    return words.translate(str.maketrans(PLAIN_DIGITS + "十百千", CAPITAL_DIGITS + "拾佰仟"))
