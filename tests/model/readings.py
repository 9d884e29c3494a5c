"""The whole second reading in one call."""

from functools import reduce

from clausegate.gates.run import run_gates
from clausegate.law.checker import Checker
from clausegate.library.catalog import Library
from clausegate.model import reading
from clausegate.model.endpoint import endpoint_at


def planned(review, server, terms=(), **endpoint):
    return reading.plan(review, endpoint_at(server.url, "m-1", **endpoint), terms, Library(), Checker())


def read(review, server, terms=(), **endpoint):
    plan, arrivals = planned(review, server, terms, **endpoint), []
    reading.read(plan, "sk-test", Checker(), arrivals.append)
    return reduce(reading.merge, arrivals, plan.review)


def gate(review, name):
    return next(result for result in run_gates(review) if result.id == name)


def raised(review):
    return [finding for finding in review.findings if finding.origin == "model"]
