"""What can go wrong with a request, and what the lawyer can do about each."""

import re

from clausegate.domain.errors import Refusal
from clausegate.domain.phrase import Phrase

PASSING = ("rate-limited", "overloaded")  # worth waiting out
FINAL = ("bad-key", "no-credit", "not-found", "redirected", "not-the-api", "unreachable")  # for every passage
TOO_BIG = ("too-long", "cut-off")  # a shorter passage may succeed

_MESSAGES = {
    "bad-key": Phrase(
        "服务商不接受这个密钥，或不允许它使用该模型。请检查密钥。",
        "The service refused the key, or does not let it use this model. Check the key.",
    ),
    "no-credit": Phrase("账户余额不足。请充值后重试。", "The account has no credit. Top it up, then retry."),
    "rate-limited": Phrase(
        "请求过于频繁，已被限流。请稍后重试。", "The service is limiting requests. Retry in a while."
    ),
    "overloaded": Phrase("服务繁忙或出错。请稍后重试。", "The service is overloaded or down. Retry later."),
    "timeout": Phrase("等待回复超时。请重试。", "The reply took too long. Retry."),
    "unreachable": Phrase(
        "无法连接。请检查地址、网络和代理，或本地模型是否已启动。",
        "Could not connect. Check the address, the network and the proxy, or start the local server.",
    ),
    "not-found": Phrase(
        "该地址没有这个模型。请检查地址和模型名称。", "No such model at this address. Check both."
    ),
    "redirected": Phrase(
        "该地址要求转往别处，未予跟随。请填写最终地址。",
        "The address redirects elsewhere, which was not followed. Enter the final address.",
    ),
    "not-the-api": Phrase(
        "该地址返回的是网页或其他内容，不是模型的回复。请检查地址，以及网络是否需要登录。",
        "The address gave a web page or something else that is no model's reply. "
        "Check it, and whether the network wants a login.",
    ),
    "too-long": Phrase(
        "内容超出模型的上下文长度。请重试（将分得更小），或加大上下文。",
        "The request is longer than the model's context. Retry in smaller passages, or enlarge the context.",
    ),
    "cut-off": Phrase(
        "回复达到长度上限而中断。请重试（将分得更小）。",
        "The reply hit the length limit. Retry in smaller passages.",
    ),
    "ended-early": Phrase("回复中途断开。请重试。", "The reply broke off before its end. Retry."),
    "refused": Phrase(
        "模型拒绝回答。请自行阅读，或换一个模型。", "The model declined. Read this yourself, or try another."
    ),
    "malformed": Phrase(
        "模型两次都没有按格式回复。请重试，或换一个模型。",
        "Twice the reply was not in the required form. Retry, or try another model.",
    ),
    "incomplete": Phrase(
        "模型漏答了部分检查项；已答的部分已保留。请重试。",
        "The model skipped some checkpoints; what it did answer is kept. Retry.",
    ),
    "rejected": Phrase(
        "服务商拒绝了这个请求。请检查模型名称。", "The service rejected the request. Check the model's name."
    ),
    "cancelled": Phrase("已取消。", "Cancelled."),
}
_BY_WORDS = {  # services give these under 400, 403 and 429 alike
    "no-credit": r"credit balance|insufficient.{0,12}(balance|quota)|billing_error|arrearage|余额不足|欠费",
    "too-long": r"too long|context.{0,12}(size|length|window)",
}
_BY_STATUS = {401: "bad-key", 402: "no-credit", 403: "bad-key", 404: "not-found", 408: "timeout"}
_BY_STATUS |= {413: "too-long", 429: "rate-limited", 200: "overloaded"}  # 200: an error inside the stream


def fault(cause: str) -> Refusal:
    return Refusal(cause, _MESSAGES[cause])


def cause_of(status: int, body: str) -> str:
    """The service's own words are never shown or stored: they may echo the key or the contract."""
    other = "overloaded" if status >= 500 else "rejected" if status >= 400 else "redirected"
    named = (cause for cause, words in _BY_WORDS.items() if re.search(words, body, re.IGNORECASE))
    return next(named, _BY_STATUS.get(status, other))
