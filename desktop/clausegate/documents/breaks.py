"""Whether a line break ends a paragraph, as far as the words on either side can tell."""

import re

from clausegate.documents.fold import is_wide
from clausegate.documents.markers import marker_of

PAGE_NUMBER = re.compile(
    r"[-–—－·\s]*(?:\d{1,4}|[ivx]{1,4}|[A-Z]\s?-\s?\d{1,3}|\d+\s*/\s*\d+|(?i:page\s*\d+(?:\s*of\s*\d+)?)"
    r"|(?:[第共]\s*\d+\s*页[\s,，/（）()]*){1,2})[-–—－·\s]*"
)
_FINISHED = re.compile(r"(?:[。；：！？.;:!?][”\"’)）]*|;\s*(?:and|or))$")
_FIELD = re.compile(r"[^，。；：,.;:]{2,16}[：:]")
_BULLETS = "•·▪■◆●○➢➤□☐☑☒"
_CITES = re.compile(
    r"(?i)(?:\b(?:sections?|clauses?|articles?|paragraphs?|in|of|to|under|the)|[第见照据按和及、,，])$"
)
_SPELLED_NUMBER = re.compile(
    r"(?i)\b(?:one|two|three|four|five|six|seven|eight|nine|ten|twelve|\w+teen|\w+ty)$"
)


def is_finished(line: str) -> bool:
    return bool(_FINISHED.search(line[-8:]))


def opens_paragraph(before: str, line: str) -> bool:
    """A number, a bullet or the next field of a form; but not the 3.2 of "under Section / 3.2"."""
    if line[0] in _BULLETS:
        return is_finished(before) or line[0] not in "□☐☑☒"
    if marker := marker_of(line):
        if marker.readings[0].style in ("1", "一"):
            return is_finished(before) and len(line) < 60
        tail = before[-14:]
        return not (_CITES.search(tail) or (line[0] == "(" and _SPELLED_NUMBER.search(tail)))
    return bool(_FIELD.match(line) and (_FIELD.match(before) or before.endswith("_")) and "，" not in before)


def runs_on(before: str, line: str) -> bool:
    """An English sentence that is plainly unfinished, and goes on in lower case."""
    return (
        line[0].islower()
        and len(before) > 40
        and not is_finished(before)
        and not opens_paragraph(before, line)
    )


def glue(before: str, line: str) -> str:
    """What stands for the break inside a paragraph."""
    hyphen = before.endswith("-") and before[-2:-1].isalnum()
    return "" if hyphen or is_wide(before[-1]) or is_wide(line[0]) else " "
