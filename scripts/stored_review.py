"""Writes tests/matters/stored/format-N.sqlite3: the Chinese sample, reviewed and partly decided.

Run it once for each new format. Every later release must open the files of those before it,
so a file is never made again once its format has been released.
"""

import os
import shutil
import tempfile
from datetime import date
from pathlib import Path

from msgspec.structs import replace

from clausegate import decisions
from clausegate.cli.demo import review_sample
from clausegate.dates.find import deadlines_of
from clausegate.domain.review import Finding
from clausegate.law.checker import Checker
from clausegate.library.catalog import Library
from clausegate.matters.keeping import keep
from clausegate.store import database

STORED = Path(__file__).parents[1] / "tests" / "matters" / "stored"


def without_articles(finding: Finding) -> Finding:
    """The repository holds no statute text."""
    basis = (replace(b, citation=replace(b.citation, text="")) if b.citation else b for b in finding.basis)
    return replace(finding, basis=tuple(basis))


def store() -> None:
    review = review_sample("zh")
    review = decisions.decide(review, [review.findings[0].id], "accepted")
    review = decisions.decide(review, [review.findings[1].id], "dismissed")
    own = decisions.new_finding((review.document.evidence(0),), "标题应写明货物名称")
    review = decisions.put(review, replace(own, advice="便于日后查找。"), Checker())
    event = next(deadline.key for deadline in deadlines_of(review) if deadline.key)
    findings = tuple(map(without_articles, review.findings))
    keep(replace(review, findings=findings, events={event: date(2026, 9, 1)}), Library())


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["CLAUSEGATE_HOME"] = home
        store()
        source = database.folder() / database.FILES["main"]
        shutil.copyfile(source, STORED / f"format-{len(database.MIGRATIONS)}.sqlite3")
