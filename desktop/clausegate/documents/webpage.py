"""A web page, which is what many a downloaded .doc really is. Nothing that it links to is fetched."""

import re
from typing import Any

import lxml.html
from lxml import etree

from clausegate.documents import refusals
from clausegate.documents.text import blocks_of
from clausegate.domain.document import Content, Unread
from clausegate.domain.phrase import Phrase

_BREAKS = (
    "p",
    "div",
    "br",
    "li",
    "tr",
    "table",
    "h1",
    "h2",
    "h3",
    "h4",
    "h5",
    "h6",
    "dt",
    "dd",
    "section",
    "center",
)
_HIDDEN = re.compile(r"(?i)display\s*:\s*none")
_NOTICE = Phrase(
    "这个文件实际是网页，无法生成修订版。如有需要，请用 Word 或 WPS 另存为 DOCX。",
    "This file is really a web page, so no marked-up copy can be made. Save it as DOCX from Word to get one.",
)
_PICTURES = Unread(
    Phrase("图片", "Pictures"),
    Phrase("网页中的图片未读取。请查看原件。", "Pictures in a web page are not read. Look at the original."),
)


def read_html(text: str) -> Content:
    try:
        root: Any = lxml.html.document_fromstring(re.sub(r"^\s*<\?xml[^>]*>|<!\[(?:end)?if[^>]*>", "", text))
    except (etree.ParserError, ValueError):
        raise refusals.empty() from None
    etree.strip_elements(root, "head", "script", "style", "del", etree.Comment, with_tail=False)
    hidden = []
    for element in [each for each in root.iterdescendants() if _HIDDEN.search(each.get("style", ""))]:
        hidden.append(" ".join(element.text_content().split()))
        element.drop_tree()
    for element in root.iter():
        element.text, element.tail = (
            re.sub(r"[ \t\r\n]+", " ", s or "") for s in (element.text, element.tail)
        )
    for row in [row for row in root.iter("tr") if _is_tabular(row)]:
        cells = [cell.text_content().replace("|", "｜") for cell in row]
        row.clear()
        row.text = f"|{'|'.join(cells)}|"
    for element in root.iter(*_BREAKS, "td"):
        element.text, element.tail = "\n" + (element.text or ""), "\n" + (element.tail or "")
    unread = (_PICTURES,) if root.find(".//img") is not None else ()
    blocks = blocks_of(root.text_content().splitlines())
    return Content(blocks, unread, hidden=tuple(filter(None, hidden)), notices=(_NOTICE,))


def _is_tabular(row: Any) -> bool:
    """A row of data, not one that lays out the page."""
    return len(row) > 1 and row.find(".//table") is None and len(row.text_content()) < 600
