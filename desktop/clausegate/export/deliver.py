"""From a review to files: what the gates allow, checked once more, and written together."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path, PurePath

from clausegate.documents.docx.package import Package
from clausegate.domain.document import Document
from clausegate.domain.errors import Refusal
from clausegate.domain.gates import GateResult, Mode, release
from clausegate.domain.phrase import Phrase, listed
from clausegate.domain.review import Review
from clausegate.export import wording
from clausegate.export.changes import table_of_changes
from clausegate.export.files import write_all
from clausegate.export.opinion import opinion
from clausegate.export.redline import marked_up
from clausegate.gates.disclosure import leaks

_SUFFIXES = {
    "opinion": Phrase("-审查意见书", " - Opinion"),
    "client": Phrase("-客户版（含内部意见）", " - Client copy (privileged)"),
    "counterparty": Phrase("-修订稿", " - Marked up"),
    "changes": Phrase("-修改建议表", " - Proposed changes"),
}
_PRIVATE = re.compile(
    r"[-_ ]*(?:客户版|[（(]含?内部(?:意见)?[）)]|client copy|\(privileged\))", re.IGNORECASE
)
_FORBIDDEN = re.compile(r'[\x00-\x1f<>:"/\\|?*\ud800-\udfff]')
_STEM_BYTES = 170
_WITHHELD = Phrase(
    "拟发给对方的文字中含有内部意见，因此没有生成给对方的文件。请修改相关的说明或建议条文后再导出。",
    "Words meant for the other side hold internal advice, so no file was made for them. "
    "Reword the note or proposal, and export again.",
)


def export(
    review: Review, gates: Sequence[GateResult], mode: Mode, folder: Path, *, overwrite: bool = False
) -> dict[str, Path]:
    """The files written, by kind: `opinion`, then `client` and `counterparty`, or else `changes`."""
    if release(gates, mode) == "blocked":
        names = listed([gate.name for gate in gates if not gate.passed])
        message = Phrase(
            f"关卡未通过：{names.zh}。请处理后再导出。",
            f"Gates failed: {names.en}. Settle them, then export.",
        )
        raise Refusal("blocked", message)
    document = review.document
    paths = {kind: folder / name for kind, name in file_names(document).items()}
    outward = "counterparty" if document.editable else "changes"
    files = {}
    if document.editable:
        head = wording.client_head(gates, document.language)
        remarks = partial(wording.for_client, document)
        files["client"] = marked_up(
            document, review.kept, review.profile.name, remarks, internal=True, head=head
        )
    if all(gate.passed for gate in gates if gate.id == "disclosure"):
        copy = for_the_other_side(review)
        if not leaks(review, _all_text(copy)):
            files[outward] = copy
        elif mode == "strict":
            raise Refusal("disclosure", _WITHHELD)
    enclosures = list(_enclosures(paths, sent=outward in files))
    files = {"opinion": opinion(review, gates, enclosures), **files}
    stale = [path for kind, path in paths.items() if kind not in files]
    write_all({paths[kind]: data for kind, data in files.items()}, overwrite=overwrite, stale=stale)
    return {kind: paths[kind] for kind in files}


def file_names(document: Document) -> dict[str, str]:
    """None is the original's name, and the other side's does not show that there is a client's copy."""
    stem = _FORBIDDEN.sub("_", _PRIVATE.sub("", PurePath(document.name).stem)).strip(" .")
    stem = stem.encode()[:_STEM_BYTES].decode(errors="ignore") or Phrase("合同", "Contract").say(
        document.language
    )
    kinds = ("opinion", "client", "counterparty") if document.editable else ("opinion", "changes")
    endings = {kind: _SUFFIXES[kind].say(document.language) + ".docx" for kind in kinds}
    if any((stem + ending).casefold() == document.name.casefold() for ending in endings.values()):
        stem += " (2)"
    return {kind: stem + ending for kind, ending in endings.items()}


def for_the_other_side(review: Review) -> bytes:
    document = review.document
    shared = [finding for finding in review.kept if finding.outgoing]
    if document.editable is None:
        return table_of_changes(review, shared)
    remarks = partial(wording.for_counterparty, document)
    return marked_up(document, shared, review.profile.name, remarks, internal=False)


def _all_text(data: bytes) -> str:
    """Of every XML part. One that cannot be parsed is searched as it is."""
    package, texts = Package(data), []
    for name in (entry.filename for entry in package.entries if entry.filename.lower().endswith(".xml")):
        try:
            texts.append(str(package.xml(name).xpath("string()")))
        except Refusal:
            texts.append(package.read(name).decode(errors="ignore"))
    return "。".join(texts)


def _enclosures(paths: dict[str, Path], *, sent: bool) -> Iterator[Phrase]:
    if client := paths.get("client"):
        yield Phrase(
            f"本意见书及“{client.name}”含有律师意见，请勿转发对方。",
            f"This opinion and “{client.name}” hold legal advice. Do not forward them to the other side.",
        )
    else:
        yield Phrase(
            "送审文件无法直接修订；如需修订稿，请提供 Word 版本。本意见书请勿转发对方。",
            "The file cannot be marked up; a Word version can. Keep this opinion from the other side.",
        )
    name = (paths.get("counterparty") or paths["changes"]).name
    safe = Phrase(
        f"“{name}”不含本次的内部意见，可发送对方。",
        f"“{name}” holds none of this advice and may be sent to them.",
    )
    yield safe if sent else _WITHHELD
