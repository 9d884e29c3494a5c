"""Consumer law binds a business dealing with an individual, so its checks first ask who the parties are."""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from clausegate.checks.context import Context
from clausegate.checks.shapes import judge
from clausegate.checks.verdict import Verdict, computed
from clausegate.library.schema import Check

_PERSON = re.compile(r"[一-鿿]{2,3}(?:先生|女士)?(?<![厂店院馆社行局所校部])(?<!公司)")
_BODY = re.compile(r"公司|集团|中心|合伙|委员会|大学|工作室|俱乐部|[厂店院馆社行局所校部]$")


@computed
def forbidden_term(context: Context, check: Check) -> Iterator[Verdict]:
    """A `forbidden` check that applies only where the paying party is a consumer."""
    if _with_consumer(context):
        yield from judge(context, replace(check, shape="forbidden"))


def _with_consumer(context: Context) -> bool:
    bodies = [party for party in context.parties if _BODY.search(party.name)]
    people = [party for party in context.parties if _PERSON.fullmatch(party.name)]
    if len(bodies) > 1 and not people:
        return False
    if any(party.side == "buying" for party in bodies) or context.holds("{in-trade}"):
        return False
    if people:
        return bool(bodies) and any(party.side != "selling" for party in people)
    return bool(context.holds("{consumer-deal}"))
