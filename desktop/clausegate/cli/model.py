"""`clausegate review --model`. Naming the model and its address is the lawyer's consent."""

import os
import sys
from argparse import Namespace
from collections.abc import Callable
from functools import reduce

from clausegate.cli.output import DONE, print_json, say
from clausegate.domain.errors import Refusal
from clausegate.domain.phrase import Phrase
from clausegate.domain.review import Review
from clausegate.law.checker import Checker
from clausegate.library.catalog import Library
from clausegate.model import reading
from clausegate.model.endpoint import endpoint_at, key_for
from clausegate.model.request import estimate


def read_and_deliver(
    review: Review, args: Namespace, library: Library, deliver: Callable[[Review], int]
) -> int:
    """Whatever was finished is delivered, even after Ctrl+C."""
    if not (args.model and args.model_url):
        raise Refusal(
            "bad-option", Phrase("请同时给出 --model 和 --model-url。", "Give both --model and --model-url.")
        )
    endpoint = endpoint_at(args.model_url, args.model, own=args.model_local, proxy=args.model_proxy)
    law = Checker()
    plan = reading.plan(review, endpoint, tuple(args.mask), library, law)
    if args.preview:
        _preview(plan, as_json=args.json)
        return DONE
    key = key_for(endpoint, os.environ.get("CLAUSEGATE_API_KEY", ""))
    arrivals: list[reading.Arrival] = []
    try:
        reading.read(plan, key, law, arrivals.append)
    finally:
        for message in dict.fromkeys(arrival.fault.message for arrival in arrivals if arrival.fault):
            print(f"{endpoint.model}: {say(message)}", file=sys.stderr)
        status = deliver(reduce(reading.merge, arrivals, plan.review))
    return status


def _preview(plan: reading.Plan, *, as_json: bool) -> None:
    requests = [request.whole for request in plan.requests]
    tokens = sum(map(estimate, requests))
    if as_json:
        print_json({"url": plan.endpoint.url, "tokens": tokens, "requests": requests})
    else:
        print(
            *requests,
            f"→ {plan.endpoint.url} · {len(requests)} · ≈ {tokens:,} tokens",
            sep="\n\n────────\n\n",
        )
