"""Which model is asked, where, and with what key."""

import re
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Literal
from urllib.parse import urlsplit

from msgspec import Struct

from clausegate import bundle
from clausegate.domain.errors import Refusal
from clausegate.domain.phrase import SILENT, Phrase
from clausegate.domain.review import Consent
from clausegate.store import keys
from clausegate.store.folders import config_dir, read_json, write_json

_ADDRESS = re.compile(r"(https?://(?:[\w.-]+|\[[\da-f:]+\])(?::\d{1,5})?)(/[\w./~%-]*)?", re.I | re.A)
_LOOPBACK = re.compile(r"localhost|127(\.\d+){3}|::1")


class Provider(Struct, frozen=True, forbid_unknown_fields=True):
    """A row of data/providers.yaml."""

    name: Phrase
    url: str
    model: str = ""
    native: bool = False
    local: bool = False
    truncates: bool = False


class Endpoint(Struct, frozen=True):
    url: str
    model: str
    own: bool = False  # the lawyer's own local model, for which nothing is masked
    proxy: str = ""
    format: Literal[1] = 1

    @property
    def provider(self) -> Provider:
        here = urlsplit(self.url)
        for provider in providers():
            there = urlsplit(provider.url)
            if there.port == here.port if provider.local else there.hostname == here.hostname:
                return provider
        return Provider(SILENT, self.url)

    @property
    def loopback(self) -> bool:
        return bool(_LOOPBACK.fullmatch(urlsplit(self.url).hostname or ""))

    @property
    def account(self) -> str:
        """Its key's name in the keyring. A key never follows a change of address."""
        return f"model:{self.url}"

    def consent(self, terms: tuple[str, ...] = ()) -> Consent:
        return Consent(self.url, self.model, not self.own, terms)


class _Accounts(Struct, frozen=True):
    format: Literal[1]
    names: tuple[str, ...]


@cache
def providers() -> tuple[Provider, ...]:
    return bundle.load(bundle.DATA / "providers.yaml", tuple[Provider, ...])


def endpoint_at(url: str, model: str, *, own: bool = False, proxy: str = "") -> Endpoint:
    """From what the lawyer typed. The SDK adds /v1/messages itself."""
    url = re.sub(r"/v1(/messages)?$", "", _address(url))
    endpoint = Endpoint(url, model.strip(), own, _address(proxy) if proxy.strip() else "")
    if not endpoint.model:
        raise Refusal("bad-endpoint", Phrase("请填写模型名称。", "Give the name of the model."))
    if own and endpoint.provider.name != SILENT and not endpoint.provider.local:
        raise Refusal(
            "bad-endpoint",
            Phrase("这是云端服务，不能标为自己的本地模型。", "This is a hosted service, not a local model."),
        )
    if url.startswith("http:") and not (own or endpoint.loopback):
        raise Refusal(
            "bad-endpoint",
            Phrase(
                "http:// 会以明文传送合同和密钥。请改用 https://；若是自己的本地模型，请如此标明。",
                "http:// would send the contract and the key in the clear. "
                "Use https://, or mark it as your own local model.",
            ),
        )
    return endpoint


def key_for(endpoint: Endpoint, given: str = "") -> str:
    """`given` comes before the keyring. A local server may need none, though the SDK does."""
    key = given.strip() or keys.secret(endpoint.account)
    if not key and not (endpoint.own or endpoint.loopback):
        raise Refusal(
            "no-key",
            Phrase(
                f"没有 {endpoint.url} 的密钥。请在“设置 › 模型”中填写；命令行也可用 CLAUSEGATE_API_KEY。",
                f"There is no key for {endpoint.url}. Enter one under Settings › Model, "
                "or set CLAUSEGATE_API_KEY for the command line.",
            ),
        )
    if key and not re.fullmatch(r"[!-~]+", key):
        raise Refusal(
            "bad-key",
            Phrase(
                "密钥含有空格或中文字符，请重新复制。",
                "The key holds a space or an odd character. Copy it again.",
            ),
        )
    return key or "none"


def load_endpoint() -> Endpoint | None:
    return read_json(_path(), Endpoint | None)  # type: ignore[arg-type]


def save_endpoint(endpoint: Endpoint | None) -> None:
    load_endpoint()  # refuses, so that an unreadable file is never replaced
    if endpoint and endpoint.account not in (accounts := _accounts()):
        write_json(_path("model-keys"), _Accounts(1, (*accounts, endpoint.account)))
    write_json(_path(), endpoint)


def forget_keys() -> None:
    """Of every address that was ever saved: a keyring cannot be asked which it holds."""
    for account in _accounts():
        keys.forget(account)
    write_json(_path("model-keys"), _Accounts(1, ()))


def _accounts() -> tuple[str, ...]:
    stored = read_json(_path("model-keys"), _Accounts)
    return stored.names if stored else ()


def _path(name: str = "model") -> Path:
    return config_dir() / f"{name}.json"


def _address(typed: str) -> str:
    """No user name, password or query, any of which would put a secret in a file."""
    if match := _ADDRESS.fullmatch(typed.strip()):
        with suppress(ValueError):
            if urlsplit(match[1]).port != 0:
                return match[1].lower() + (match[2] or "").rstrip("/")
    raise Refusal(
        "bad-endpoint",
        Phrase(
            "地址应形如 https://主机/路径，且不含用户名、密码或 ? 参数。",
            "An address looks like https://host/path, with no user name, password or ? query.",
        ),
    )
