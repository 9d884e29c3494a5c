import json
import sys

from msgspec.structs import replace

from clausegate.law.connectors import registry
from clausegate.law.connectors.client import look_up
from clausegate.law.connectors.registry import Connector, Server
from clausegate.library.catalog import Library
from clausegate.library.installing import examine, install
from clausegate.library.overlay import Overlay, save_overlay
from connectors import server
from library.helpers import plugin, zipped


def current(id=":kites"):
    return next(c for c in registry.connectors(Library().packs.values()) if c.id == id)


def added(url, token=server.TOKEN):
    registry.save(Connector(":kites", "kites", Server(url=url)), token)
    return current()


def ready(url, *, on=True):
    look_up(added(url), None)
    registry.save(replace(current(), on=on))
    return current()


def command(*mood):
    return {"command": sys.executable, "args": [server.__file__, *mood]}


def install_pack(folder, entry, version="1.0.0"):
    declared = entry if isinstance(entry, str) else json.dumps({"mcpServers": {"kites": entry}})
    source = zipped(folder / "pack.zip", {**plugin(version=version), ".mcp.json": declared})
    save_overlay(Overlay(authors=("Pear & Quince",)))
    install(examine(source, Library()), Library())
