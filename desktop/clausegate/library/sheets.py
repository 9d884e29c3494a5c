"""Checklists to and from CSV, as Excel and WPS save it."""

import csv
import io
import re
from collections.abc import Iterator

from clausegate.documents.text import decoded
from clausegate.domain.errors import Refusal
from clausegate.domain.phrase import Language, Phrase
from clausegate.library.catalog import Library
from clausegate.library.editing import form_for
from clausegate.library.fields import CHOICES, FIELDS
from clausegate.library.schema import Check

_COLUMNS = {"id": Phrase("编号", "Id"), **FIELDS}
_FORMULA = re.compile(r"'*[=+\-@\t\r]")


def to_csv(library: Library, language: Language, name: str, headings: Language) -> bytes:
    """With the mark that makes Excel read UTF-8. No cell can run as a formula."""
    checklist, out = library.whole_checklist(language, name), io.StringIO()
    writer = csv.writer(out)
    writer.writerow(column.say(headings) for column in _COLUMNS.values())
    for check in checklist.checks if checklist else ():
        values = {"id": check.id, **form_for(library, language, name, check).values}
        values |= {key: CHOICES[key][values[key]].say(headings) for key in CHOICES if values[key]}
        writer.writerow("'" * bool(_FORMULA.match(values[key])) + values[key] for key in _COLUMNS)
    return out.getvalue().encode("utf-8-sig")


def from_csv(library: Library, language: Language, name: str, content: bytes) -> list[Check]:
    """The checks that the sheet adds or changes. A row is matched by its id, else by its question."""
    checklist = library.whole_checklist(language, name)
    known = {key: c for c in (checklist.checks if checklist else ()) for key in (c.id, c.question)}
    found: dict[str, Check] = {}
    for number, cells in _rows(decoded(content)):
        before = known.get(cells.pop("id", "")) or known.get(cells["question"])
        try:
            chosen = {key: _choice(key, text) for key, text in cells.items() if key in CHOICES and text}
            typed = {key: text for key, text in cells.items() if key not in CHOICES}
            if not before and "shape" not in chosen and any(map(cells.get, ("says", "min", "max"))):
                chosen["shape"] = "forbidden" if not (cells.get("min") or cells.get("max")) else "limit"
            if not before and chosen.get("shape") == "limit":
                chosen["measure"] = _choice("measure", cells.get("measure", ""))
            check = form_for(library, language, name, before).filled(typed | chosen)
        except Refusal as wrong:
            raise _refusal(
                f"第{number}行，{wrong.message.zh}", f"Row {number}, {wrong.message.en}"
            ) from wrong
        if check != before and found.setdefault(check.id, check) != check:
            raise _refusal(f"第{number}行与前面一行是同一检查项。", f"Row {number} repeats an earlier check.")
        known[check.question] = before or check
    return list(found.values())


def _rows(text: str) -> Iterator[tuple[int, dict[str, str]]]:
    """The rows under the first one that has a Question heading, whichever separator finds it."""
    named = {_bare(word): key for key, name in _COLUMNS.items() for word in (key, name.zh, name.en)}
    for separator in ",;\t":
        try:
            table = list(
                csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
            )
        except csv.Error as error:
            raise _refusal(f"表格无法读取（{error}）。", f"The sheet cannot be read ({error}).") from error
        for top, heads in enumerate(table):
            keys = [named.get(_bare(head)) for head in heads]
            if "question" not in keys:
                continue
            for number, row in enumerate(table[top + 1 :], top + 2):
                if any(cell.strip() for cell in row[len(keys) :]):
                    raise _refusal(
                        f"第{number}行比表头多出几格。", f"Row {number} has more cells than headings."
                    )
                padded = (_unguarded(cell.strip()) for cell in row + [""] * len(keys))
                cells = {key: cell for key, cell in zip(keys, padded, strict=False) if key}
                if any(cells.values()) and row != heads:
                    yield number, cells
            return
    raise _refusal(
        "没有找到“检查问题”一列。可先导出一份作为模板。",
        "No column is headed “Question”. Export a checklist to get a template.",
    )


def _choice(field: str, text: str) -> str:
    options = CHOICES[field]
    for key, name in options.items():
        if _bare(text) in map(_bare, (key, name.zh, name.en)):
            return key
    zh, en = "、".join(name.zh for name in options.values()), "; ".join(name.en for name in options.values())
    raise Refusal(
        field,
        Phrase(
            f"{FIELDS[field].zh}：“{text}”应为{zh}之一。",
            f"{FIELDS[field].en}: “{text}” is not one of: {en}.",
        ),
    )


def _unguarded(cell: str) -> str:
    return cell.removeprefix("'") if _FORMULA.match(cell) else cell


def _bare(text: str) -> str:
    return re.sub(r"[\s_\ufeff-]", "", text.casefold())


def _refusal(zh: str, en: str) -> Refusal:
    return Refusal("bad-sheet", Phrase(f"{zh}\n没有导入任何内容。", f"{en}\nNothing was imported."))
