"""The comments in a Word file, and which of them are advice meant for the client alone."""

from clausegate.documents.docx.package import Package
from clausegate.documents.docx.wml import ID, W14, W15, Element, P, T, W
from clausegate.domain.phrase import Phrase

INTERNAL_MARK = Phrase("【内部意见】", "[Privileged advice] ")
INTERNAL_INITIALS = "CG-int"


def comments_in(package: Package) -> list[Element]:
    return list(package.related_xml("comments").iterchildren(W + "comment"))


def comment_text(comment: Element) -> str:
    lines = ("".join(text.text or "" for text in line.iter(T)) for line in comment.iter(P))
    return "\n".join(lines).strip()


def internal_ids(package: Package) -> set[str]:
    """Either mark is enough, since editors drop initials and people edit text. Replies count too."""
    comments = comments_in(package)
    marked = {
        comment.get(ID, "")
        for comment in comments
        if comment.get(W + "initials") == INTERNAL_INITIALS
        or any(mark.strip() in comment_text(comment) for mark in (INTERNAL_MARK.zh, INTERNAL_MARK.en))
    }
    if not marked:
        return marked
    owners = {line.get(W14 + "paraId", "?"): c.get(ID, "") for c in comments for line in c.iter(P)}
    return marked | {
        owners.get(entry.get(W15 + "paraId", ""), "")
        for entry in package.related_xml("commentsExtended")
        if owners.get(entry.get(W15 + "paraIdParent", "")) in marked
    }
