"""How a paragraph or run looks once its styles are applied, as far as that changes what it says."""

from msgspec import Struct
from msgspec.structs import replace

from clausegate.documents.docx.wml import VAL, Element, W, child, integer, is_on, value

_SWITCHES = {W + "vanish": "hidden", W + "u": "underlined", W + "b": "bold", W + "strike": "struck"}
_SWITCHES[W + "dstrike"] = "struck"
_MAX_ANCESTORS = 50
_BODY_LEVEL = 9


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
        self._layouts: dict[str, Layout] = {}
        self._chains: dict[str, list[Element]] = {}

    def layout(self, properties: Element | None) -> Layout:
        name = value(properties, "pStyle") or self._default
        if name not in self._layouts:
            layout = self._base
            for style in self._chain(name):
                layout = replace(
                    _laid_out(layout, child(style, "pPr")),
                    look=_dressed(layout.look, child(style, "rPr")),
                    styles=(style.get(W + "styleId", ""), *layout.styles),
                    titled=(value(style, "name") or "").lower() == "title",
                )
            self._layouts[name] = layout
        return _laid_out(self._layouts[name], properties)

    def look(self, base: Look, properties: Element | None) -> Look:
        if name := value(properties, "rStyle"):
            for style in self._chain(name):
                base = _dressed(base, child(style, "rPr"))
        return _dressed(base, properties)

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
        elif tag == W + "sz":
            changes["size"] = integer(item.get(VAL), look.size)
        elif tag == W + "rFonts":
            changes["font"] = item.get(W + "ascii", look.font)
    return replace(look, **changes)


def _laid_out(layout: Layout, properties: Element | None) -> Layout:
    if properties is None:
        return layout
    for item in properties.iterchildren(W + "numPr", W + "jc", W + "outlineLvl", W + "tabs"):
        tag = item.tag
        if tag == W + "jc":
            layout = replace(layout, centred=item.get(VAL) == "center")
        elif tag == W + "numPr":
            level = value(item, "ilvl")
            layout = replace(
                layout,
                list_id=value(item, "numId") or layout.list_id,
                list_level=layout.list_level if level is None else integer(level),
            )
        elif tag == W + "tabs":
            layout = replace(layout, ruled_tabs=any(tab.get(W + "leader") == "underscore" for tab in item))
        else:
            depth = integer(item.get(VAL), _BODY_LEVEL)
            layout = replace(layout, heading=depth if 0 <= depth < _BODY_LEVEL else None)
    return layout
