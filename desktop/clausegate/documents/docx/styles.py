"""How a paragraph or run looks once its styles are applied, as far as that changes what it says."""

from msgspec import Struct
from msgspec.structs import replace

from clausegate.documents.docx.wml import VAL, Element, W, child, integer, is_on, value

_SWITCHES = {W + "vanish": "hidden", W + "u": "underlined", W + "b": "bold", W + "strike": "struck"}
_SWITCHES[W + "dstrike"] = "struck"
_STYLE, _SIZE, _FONT = W + "pStyle", W + "sz", W + "rFonts"
_LIST, _TABS, _LEADER = W + "numPr", W + "tabs", W + "leader"
_TELLING = frozenset({_STYLE, _LIST, _TABS, W + "jc", W + "outlineLvl"})
_MAX_ANCESTORS = 50
_BODY_LEVEL = 9

_Stated = tuple[tuple[str, str], ...]


class Look(Struct, frozen=True):
    hidden: bool = False
    underlined: bool = False
    bold: bool = False
    struck: bool = False
    size: int = 21  # half points
    font: str = ""


class Layout(Struct, frozen=True):
    look: Look = Look()
    styles: tuple[str, ...] = ()  # its own first, then those that it is based on
    list_id: str | None = None
    list_level: int | None = None
    heading: int | None = None
    centred: bool = False
    titled: bool = False
    ruled_tabs: bool = False  # its tabs are drawn as lines to write on


class Styles:
    def __init__(self, root: Element) -> None:
        self._styles = {style.get(W + "styleId", ""): style for style in root.iterchildren(W + "style")}
        defaults = (
            name
            for name, style in self._styles.items()
            if style.get(W + "type") == "paragraph" and style.get(W + "default") in ("1", "true", "on")
        )
        self._default = next(defaults, "")
        self._base = Layout(_dressed(Look(), child(root, "docDefaults", "rPrDefault", "rPr")))
        self._layouts: dict[_Stated, Layout] = {}
        self._named: dict[str, Layout] = {}
        self._chains: dict[str, list[Element]] = {}

    def layout(self, properties: Element | None) -> Layout:
        stated = _stated(properties)
        if (layout := self._layouts.get(stated)) is None:
            layout = self._layouts[stated] = _laid_out(
                self._styled(dict(stated).get(_STYLE) or self._default), stated
            )
        return layout

    def look(self, base: Look, properties: Element | None) -> Look:
        if name := value(properties, "rStyle"):
            for style in self._chain(name):
                base = _dressed(base, child(style, "rPr"))
        return _dressed(base, properties)

    def _styled(self, name: str) -> Layout:
        if name not in self._named:
            layout = self._base
            for style in self._chain(name):
                layout = replace(
                    _laid_out(layout, _stated(child(style, "pPr"))),
                    look=_dressed(layout.look, child(style, "rPr")),
                    styles=(style.get(W + "styleId", ""), *layout.styles),
                    titled=(value(style, "name") or "").lower() == "title",
                )
            self._named[name] = layout
        return self._named[name]

    def _chain(self, name: str) -> list[Element]:
        """A style and its ancestors, eldest first."""
        if name not in self._chains:
            chain = self._chains[name] = []
            style = self._styles.get(name)
            while style is not None and style not in chain and len(chain) < _MAX_ANCESTORS:
                chain.insert(0, style)
                style = self._styles.get(value(style, "basedOn") or "")
        return self._chains[name]


def _dressed(look: Look, properties: Element | None) -> Look:
    changes: dict[str, object] = {}
    for item in () if properties is None else properties:
        tag = item.tag
        if switch := _SWITCHES.get(tag):
            changes[switch] = is_on(item) or (switch == "struck" and changes.get(switch, False))
        elif tag == _SIZE:
            changes["size"] = integer(item.get(VAL), look.size)
        elif tag == _FONT:
            changes["font"] = item.get(W + "ascii", look.font)
    return replace(look, **changes)


def _stated(properties: Element | None) -> _Stated:
    """The few paragraph properties that matter here. Most paragraphs share theirs with many others."""
    if properties is None:
        return ()
    stated = []
    for item in properties:
        tag = item.tag
        if tag not in _TELLING:
            continue
        if tag == _LIST:
            stated += [(part.tag, part.get(VAL, "")) for part in item]
        elif tag != _TABS or any(tab.get(_LEADER) == "underscore" for tab in item):
            stated.append((tag, item.get(VAL, "")))
    return tuple(stated)


def _laid_out(layout: Layout, stated: _Stated) -> Layout:
    for tag, setting in stated:
        if tag == W + "jc":
            layout = replace(layout, centred=setting == "center")
        elif tag == W + "numId":
            layout = replace(layout, list_id=setting)
        elif tag == W + "ilvl":
            layout = replace(layout, list_level=integer(setting))
        elif tag == _TABS:
            layout = replace(layout, ruled_tabs=True)
        elif tag == W + "outlineLvl":
            depth = integer(setting, _BODY_LEVEL)
            layout = replace(layout, heading=depth if 0 <= depth < _BODY_LEVEL else None)
    return layout
