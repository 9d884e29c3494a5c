"""Small Word files, written as XML, for tests of reading and marking up."""

import re
import zipfile
from io import BytesIO

from lxml import etree

from clausegate.documents.docx.reader import read_docx
from clausegate.documents.docx.wml import RELATIONSHIPS, WORD
from clausegate.documents.outline import outline_of
from clausegate.domain.document import Document

NAMESPACES = {
    "w": WORD,
    "r": RELATIONSHIPS,
    "mc": "http://schemas.openxmlformats.org/markup-compatibility/2006",
    "w14": "http://schemas.microsoft.com/office/word/2010/wordml",
    "w15": "http://schemas.microsoft.com/office/word/2012/wordml",
    "wp": "http://schemas.openxmlformats.org/drawingml/2006/wordprocessingDrawing",
    "a": "http://schemas.openxmlformats.org/drawingml/2006/main",
    "wps": "http://schemas.microsoft.com/office/word/2010/wordprocessingShape",
    "v": "urn:schemas-microsoft-com:vml",
    "o": "urn:schemas-microsoft-com:office:office",
}
THEIRS = 'w:author="对方" w:date="2026-02-03T10:00:00Z"'
_ROOTS = {"header": "w:hdr", "footer": "w:ftr", "commentsExtended": "w15:commentsEx"}
_PACKAGE = "http://schemas.openxmlformats.org/package/2006"
_TYPE = "application/vnd.openxmlformats-officedocument.wordprocessingml"


def r(text, look=""):
    return f'<w:r><w:rPr>{look}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def p(*content, layout=""):
    inside = "".join(item if item.startswith("<") else r(item) for item in content)
    return f"<w:p><w:pPr>{layout}</w:pPr>{inside}</w:p>"


def listed(text, level=0, list_id=1, more=""):
    return p(text, layout=f'<w:numPr><w:ilvl w:val="{level}"/><w:numId w:val="{list_id}"/></w:numPr>{more}')


def levels(*formats, more=""):
    """List 1, from (format, pattern) or (format, pattern, further XML)."""
    defined = "".join(
        f'<w:lvl w:ilvl="{n}"><w:start w:val="1"/><w:numFmt w:val="{name}"/>{"".join(extra)}'
        f'<w:lvlText w:val="{pattern}"/><w:pPr><w:ind w:left="720" w:hanging="720"/></w:pPr></w:lvl>'
        for n, (name, pattern, *extra) in enumerate(formats)
    )
    instance = '<w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>'
    return f'<w:abstractNum w:abstractNumId="0">{defined}</w:abstractNum>{instance}{more}'


def inserted(text, number=901):
    return f'<w:ins w:id="{number}" {THEIRS}>{r(text)}</w:ins>'


def deleted(text, number=902):
    return f'<w:del w:id="{number}" {THEIRS}><w:r><w:delText>{text}</w:delText></w:r></w:del>'


def field(instruction, result="", data=""):
    def mark(kind, inside=""):
        return f'<w:r><w:fldChar w:fldCharType="{kind}">{inside}</w:fldChar></w:r>'

    shown = mark("separate") + r(result) if result else ""
    return f"{mark('begin', data)}<w:r><w:instrText>{instruction}</w:instrText></w:r>{shown}{mark('end')}"


def control(content, settings=""):
    return f"<w:sdt><w:sdtPr>{settings}</w:sdtPr><w:sdtContent>{content}</w:sdtContent></w:sdt>"


def cell(content, settings=""):
    return f"<w:tc><w:tcPr>{settings}</w:tcPr>{content if content.startswith('<') else p(content)}</w:tc>"


def table(*rows):
    return f"<w:tbl>{''.join('<w:tr>' + ''.join(row) + '</w:tr>' for row in rows)}</w:tbl>"


def text_box(content):
    box = f"<w:txbxContent>{content}</w:txbxContent>"
    return (
        f'<w:r><mc:AlternateContent><mc:Choice Requires="wps"><w:drawing><wps:txbx>{box}</wps:txbx>'
        f"</w:drawing></mc:Choice><mc:Fallback><w:pict><v:rect><v:textbox>{box}</v:textbox></v:rect>"
        "</w:pict></mc:Fallback></mc:AlternateContent></w:r>"
    )


def picture(name, width, height):
    """Sizes are in millimetres."""
    extent = f'<wp:extent cx="{width * 36000}" cy="{height * 36000}"/>'
    image = f'<a:pic><a:blip r:embed="{name}"/></a:pic>'
    return f"<w:r><w:drawing><wp:inline>{extent}{image}</wp:inline></w:drawing></w:r>"


def docx_of(*body, media=None, **parts):
    """Each of `parts` (styles, numbering, header…) is linked under its own name, as are `media`."""
    declared = " ".join(f'xmlns:{prefix}="{uri}"' for prefix, uri in NAMESPACES.items())
    margins = "".join(
        f'<w:{n}Reference w:type="default" r:id="{n}"/>' for n in ("header", "footer") if n in parts
    )
    main = f"<w:body>{''.join(body)}<w:sectPr>{margins}</w:sectPr></w:body>"
    files = {}
    for name, inside in {"document": main, **parts}.items():
        root = _ROOTS.get(name, f"w:{name}")
        files[f"word/{name}.xml"] = f"<{root} {declared}>{inside}</{root}>"
    files |= {f"word/{name}.png": data for name, data in (media or {}).items()}
    links = [(name, name, f"{name}.xml") for name in parts] + [(n, "image", f"{n}.png") for n in media or ()]
    files["word/_rels/document.xml.rels"] = _links(links)
    files["_rels/.rels"] = _links([("main", "officeDocument", "word/document.xml")])
    kinds = {"document": "document.main", **{name: name for name in parts}}
    files["[Content_Types].xml"] = (
        f'<Types xmlns="{_PACKAGE}/content-types"><Default Extension="png" ContentType="image/png"/>'
        '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>'
        + "".join(
            f'<Override PartName="/word/{n}.xml" ContentType="{_TYPE}.{k}+xml"/>' for n, k in kinds.items()
        )
        + "</Types>"
    )
    return zipped(files)


def zipped(files):
    with zipfile.ZipFile(out := BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return out.getvalue()


def parts_of(data):
    with zipfile.ZipFile(BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def strict(data):
    usual = rb"http://schemas.openxmlformats.org/(wordprocessingml|officeDocument)/2006/"
    return zipped(
        {n: re.sub(usual, rb"http://purl.oclc.org/ooxml/\1/", d) for n, d in parts_of(data).items()}
    )


def select(data, path, part="document"):
    return etree.fromstring(parts_of(data)[f"word/{part}.xml"]).xpath(path, namespaces=NAMESPACES)


def texts(data):
    return [block.text for block in read_docx(data).blocks]


def document_of(data, name="合同.docx"):
    content = read_docx(data)
    return Document(name, "docx", content, outline_of(content.blocks), data, data)


def _links(links):
    inside = "".join(f'<Relationship Id="{i}" Type="{RELATIONSHIPS}/{k}" Target="{t}"/>' for i, k, t in links)
    return f'<Relationships xmlns="{_PACKAGE}/relationships">{inside}</Relationships>'
