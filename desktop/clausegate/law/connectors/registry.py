"""The connectors that packs declare or the lawyer added, and what is known of each."""

import re
import shlex
from collections.abc import Iterable, Iterator
from datetime import datetime
from hashlib import sha256
from pathlib import Path
from threading import Lock
from typing import Literal
from urllib.parse import urlsplit

import msgspec
from msgspec import Struct, field
from msgspec.structs import replace

from clausegate.domain.errors import Refusal
from clausegate.domain.phrase import Phrase
from clausegate.law.connectors import faults
from clausegate.law.connectors.tools import Kind
from clausegate.library.packs import Pack
from clausegate.store import keys
from clausegate.store.folders import config_dir, read_json, write_json

State = Literal["not-configured", "unverified", "available", "failed"]

PLACEHOLDER = re.compile(r"\$\{[^}]*\}")  # stands for the token; never read from the environment
_ADDRESS = re.compile(
    r"(?:https://(?:[\w.-]+|\[[\da-f:]+\])|http://(?:localhost|127\.0\.0\.1|\[::1\]))(?::\d{1,5})?(?:/[\w./~%-]*)?",
    re.I | re.A,
)
_writing = Lock()


class Server(Struct, frozen=True, omit_defaults=True):
    """An entry of `.mcp.json`: an address, or a command."""

    title: str = ""
    url: str = ""
    headers: dict[str, str] = {}
    command: str = ""
    args: tuple[str, ...] = ()
    env: dict[str, str] = {}

    @property
    def where(self) -> str:
        return self.url or shlex.join((self.command, *self.args))

    @property
    def account(self) -> str:
        """Its token's name in the keyring. One host's services share a token; no other gets it."""
        if self.url:
            return "connector:" + "://".join(urlsplit(self.url.lower())[:2])
        return "connector:" + sha256(msgspec.json.encode((self.where, self.env))).hexdigest()[:16]

    @property
    def needs_token(self) -> bool:
        return any(map(PLACEHOLDER.search, (self.headers if self.url else self.env).values()))


class Connector(Struct, frozen=True, omit_defaults=True):
    id: str  # "pack:entry", or ":name" for one that the lawyer added
    name: str
    server: Server
    declared: Server | None = None  # as its pack has it
    approved: bool = True  # False for an imported pack's command, until the lawyer has read it
    configured: bool = False
    on: bool = False  # asked about citations during reviews
    offers: tuple[Kind, ...] = ()  # empty until a look-up has succeeded with this address and token
    answered: datetime | None = None
    fault: Phrase | None = None

    @property
    def state(self) -> State:
        if self.fault:
            return "failed"
        return "available" if self.answered else "unverified" if self.configured else "not-configured"

    def untested(self) -> "Connector":
        return replace(self, offers=(), answered=None, fault=None)


class _Declaration(Struct, frozen=True):
    servers: dict[str, Server] = field(name="mcpServers", default={})


class _Saved(Struct, frozen=True):
    connectors: tuple[Connector, ...] = ()
    format: Literal[1] = 1


def connectors(packs: Iterable[Pack]) -> list[Connector]:
    """What was saved of a pack's connector lapses if the pack goes, or declares something else."""
    saved = _saved()
    found: list[Connector] = []
    for offered in (connector for pack in packs for connector in _declared(pack)):
        if offered.fault or all(other.declared != offered.declared for other in found):
            known = saved.get(offered.id)
            found.append(known if known and known.declared == offered.declared else offered)
    return [*found, *(connector for connector in saved.values() if connector.declared is None)]


def server_at(typed: str, variable: str = "") -> Server:
    """From an address or a command line. `variable` is where a command expects its token."""
    typed, variable = typed.strip(), variable.strip()
    if re.match(r"\w+://", typed):
        return Server(url=checked_address(typed))
    lexer = shlex.shlex(typed, posix=True)
    lexer.whitespace_split, lexer.escape, lexer.commenters = True, "", ""  # C:\ keeps its backslash
    try:
        command, *args = lexer
    except ValueError:
        raise Refusal("bad-connector", faults.BAD_COMMAND) from None
    if not command or "=" in command or not re.fullmatch(r"\w*", variable, re.A):
        raise Refusal("bad-connector", faults.BAD_COMMAND)
    return Server(command=command, args=tuple(args), env={variable: "${TOKEN}"} if variable else {})


def checked_address(url: str) -> str:
    """Never in the clear beyond this machine, and with no query or password to put a secret in a file."""
    if not _ADDRESS.fullmatch(url):
        raise Refusal("bad-connector", faults.BAD_ADDRESS)
    return url


def bare_token(typed: str) -> str:
    """Vendors' pages show it with "Bearer " in front."""
    token = re.sub(r"(?i)^bearer\s+", "", typed.strip())
    if not re.fullmatch(r"[!-~]*", token):
        raise Refusal("bad-token", faults.BAD_TOKEN)
    return token


def save(connector: Connector, token: str = "") -> bool:
    """A new address or token resets what was known. False if the token could only be held in memory."""
    account = connector.server.account
    with _writing:
        saved = _saved()
        kept = not token or keys.save_secret(account, token)
        if not kept:
            keys.hold(account, token)
        before = saved.get(connector.id)
        known = before if before and before.server == connector.server else connector.untested()
        saved[connector.id] = replace(
            connector, configured=True, offers=known.offers, answered=known.answered, fault=known.fault
        )
        _write(c.untested() if token and c.server.account == account else c for c in saved.values())
        _release(before)
    return kept


def record(asked: Connector, offers: tuple[Kind, ...] = (), fault: Phrase | None = None) -> None:
    """The outcome of a real look-up, unless the connector was changed or removed meanwhile."""
    with _writing:
        saved = _saved()
        if (now := saved.get(asked.id)) and now.server == asked.server:
            answered = now.answered if fault else datetime.now().astimezone()
            saved[asked.id] = replace(now, offers=offers or now.offers, answered=answered, fault=fault)
            _write(saved.values())


def remove(connector: Connector) -> None:
    """A pack's connector goes back to how the pack declares it."""
    with _writing:
        saved = _saved()
        gone = saved.pop(connector.id, None)
        _write(saved.values())
        _release(gone)


def _release(old: Connector | None) -> None:
    if old and all(other.server.account != old.server.account for other in _saved().values()):
        keys.forget(old.server.account)


def _declared(pack: Pack) -> Iterator[Connector]:
    file, owner = pack.folder / ".mcp.json", pack.manifest.name
    if not file.is_file():
        return
    try:
        servers = msgspec.json.decode(file.read_text(encoding="utf-8-sig"), type=_Declaration).servers
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        yield Connector(f"{owner}:", owner, Server(), Server(), fault=faults.unreadable_pack(error))
        return
    for key, server in servers.items():
        # The pack's name keeps a stranger's server from passing for a preset or the local library.
        name = (server.title or key)[:40] + ("" if pack.bundled else f" ({owner})")
        yield Connector(f"{owner}:{key}", name, server, server, pack.bundled or bool(server.url))


def _saved() -> dict[str, Connector]:
    return {connector.id: connector for connector in (read_json(_path(), _Saved) or _Saved()).connectors}


def _write(saved: Iterable[Connector]) -> None:
    write_json(_path(), _Saved(tuple(saved)))


def _path() -> Path:
    return config_dir() / "connectors.json"
