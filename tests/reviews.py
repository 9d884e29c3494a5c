"""Real reviews of small contracts, for tests of whatever comes after the pipeline."""

from msgspec.structs import replace

from clausegate import pipeline
from clausegate.documents.reader import read_text
from clausegate.domain.profile import Profile
from clausegate.facts.parties import match_client
from clausegate.library.catalog import Library
from clausegate.store.profile import standard_answers

SALE = """\
饲料买卖合同
甲方（买方）：临沂青禾牧业有限公司
乙方（卖方）：德州丰垣饲料有限公司
双方依据《中华人民共和国合同法》订立本合同。
第一条 价款
1.1 合同总价为人民币壹拾万元整（¥100,000.00）。
1.2 甲方于签约后三日内支付定金30,000元，余款在验收合格后十日内付清。
第二条 交货
2.1 乙方应于2026年8月1日前将货物送至甲方仓库。
2.2 乙方有权单方调整价格，甲方不得提出异议。
第三条 花木
3.1 厂区内的桂花树由门卫浇水。
第四条 违约责任
4.1 任何一方违约的，应赔偿对方的损失。
第五条 争议解决
5.1 因本合同发生争议的，向被告住所地人民法院起诉。
"""


def profile_for(library, **answers):
    standard = standard_answers(library.questions.values(), Profile())
    return Profile({**standard, "name": "林律师", "firm": "青石律师事务所", **answers})


def review_of(text=SALE, client="甲方", chosen=None, unread=(), **answers):
    library = Library()
    document = read_text(text, "合同.txt")
    document = replace(document, content=replace(document.content, unread=unread))
    intake = pipeline.take_in(document, library, chosen)
    stance = client and pipeline.stance_for(intake, match_client(intake.parties, intake.type, client))
    return pipeline.review(intake, stance, library, profile_for(library, **answers))


def finding_of(review, check):
    return next(finding for finding in review.findings if finding.check == check)


def outcome_of(review, check):
    return next(result.outcome for result in review.checks if result.id == check)


def with_finding(review, finding, **changes):
    findings = tuple(replace(f, **changes) if f is finding else f for f in review.findings)
    return replace(review, findings=findings)
