"""One-sided clauses as different drafters word them, each with a fair twin."""

from functools import cache
from pathlib import Path

import pytest

from clausegate import pipeline
from clausegate.documents.reader import read_text
from clausegate.library.catalog import Library
from reviews import profile_for

shared = cache(Library)
CAP_EXCEPTIONS = {"en-carve-outs", "en-uncapped-exposure"}  # fairly raised on any bare cap


def pairs():
    for line in Path(__file__).with_name("wordings.txt").read_text(encoding="utf-8").splitlines():
        if line.startswith("@"):
            setting = line.split()[1:]
        elif not line.startswith("#"):
            check, harsh, fair = line.split("|")
            yield pytest.param(setting, f"en-{check}", harsh, fair, id=check)


def findings(setting, clause):
    kind, selling, buying, side = setting
    text = f"""\
{"Non-Disclosure " * (kind == "nda")}Agreement
This Agreement is made between Alder Systems Ltd ("{selling}") and Birch Foods Inc. ("{buying}").
1. Terms
{clause}
2. Law
This Agreement is governed by the laws of England."""
    intake = pipeline.take_in(read_text(text), shared(), kind)
    role = next(role.id for role in intake.type.roles if role.side == side)
    stance = pipeline.stance_for(intake, intake.parties[side == "buying"], role)
    return pipeline.review(intake, stance, shared(), profile_for(shared())).findings


@pytest.mark.parametrize(("setting", "check", "harsh", "fair"), list(pairs()))
def test_the_one_sided_clause_is_raised_and_its_twin_is_not(setting, check, harsh, fair):
    assert check in {f.check for f in findings(setting, harsh) if f.outcome != "needs_lawyer"}
    risks = {f.check for f in findings(setting, fair) if f.outcome == "risk" and f.check.startswith("en-")}
    assert not risks - (CAP_EXCEPTIONS - {check})
