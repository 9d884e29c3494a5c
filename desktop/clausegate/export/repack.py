"""A Word package written out again, with every part that was not touched as it was."""

import posixpath
import zipfile
from io import BytesIO
from itertools import count

from lxml import etree

from clausegate.documents.docx.package import STRICT, Package, links_part
from clausegate.documents.docx.wml import RELATIONSHIPS, WORD, Element, W

_TYPES = "[Content_Types].xml"
_LINKS = "http://schemas.openxmlformats.org/package/2006/relationships"
_COMMENTS = "application/vnd.openxmlformats-officedocument.wordprocessingml.comments+xml"


class Repack:
    def __init__(self, package: Package) -> None:
        self.package = package
        self.changed: dict[str, Element] = {}

    def touch(self, part: str) -> Element:
        """The tree of a part that is about to change."""
        if part not in self.changed:
            self.changed[part] = self.package.xml(part)
        return self.changed[part]

    def comments(self) -> Element:
        """The comments part, made if there is none."""
        package = self.package
        if part := package.related("comments"):
            return self.touch(part)
        names = (posixpath.join(posixpath.dirname(package.main), f"comments{n or ''}.xml") for n in count())
        part = next(name for name in names if not package.name(name))
        if part not in self.changed:
            self.changed[part] = etree.Element(W + "comments", nsmap={"w": WORD})
            self._declare(part)
        return self.changed[part]

    def data(self) -> bytes:
        out = BytesIO()
        with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED, compresslevel=3) as archive:
            for name in dict.fromkeys([*(entry.filename for entry in self.package.entries), *self.changed]):
                data = self._serialised(name) if name in self.changed else self.package.read(name)
                archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED, 3)
        return out.getvalue()

    def _declare(self, part: str) -> None:
        """A link or type left over from comments that are gone would clash with the new one."""
        package = self.package
        if listing := package.name(links_part(package.main)):
            links = self.touch(listing)
        else:
            links = etree.Element(f"{{{_LINKS}}}Relationships", nsmap={None: _LINKS})  # type: ignore[dict-item]
            self.changed[links_part(package.main)] = links
        links[:] = [link for link in links if not link.get("Type", "").endswith("/comments")]
        free = next(f"rId{n}" for n in count(1) if f"rId{n}" not in package.links(package.main))
        kind, target = f"{RELATIONSHIPS}/comments", posixpath.basename(part)
        etree.SubElement(links, f"{{{_LINKS}}}Relationship", Id=free, Type=kind, Target=target)
        if listing := package.name(_TYPES):
            types = self.touch(listing)
            types[:] = [entry for entry in types if entry.get("PartName", "").lower() != f"/{part}".lower()]
            override = f"{{{etree.QName(types).namespace}}}Override"
            etree.SubElement(types, override, PartName=f"/{part}", ContentType=_COMMENTS)

    def _serialised(self, part: str) -> bytes:
        data = etree.tostring(self.changed[part], xml_declaration=True, encoding="UTF-8", standalone=True)
        for usual, strict in STRICT.items() if self.package.strict else ():
            data = data.replace(b'="' + usual, b'="' + strict)
        return data
