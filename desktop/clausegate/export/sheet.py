"""A table for Excel and WPS."""

from collections.abc import Sequence
from io import BytesIO

from xlsxwriter import Workbook


def workbook(columns: dict[str, int], rows: Sequence[Sequence[str | int]]) -> bytes:
    """`columns` are headings and widths. Text is stored as text, so none of it can run as a formula."""
    file = BytesIO()
    with Workbook(file, {"in_memory": True}) as book:
        sheet = book.add_worksheet()
        head = book.add_format({"bold": True, "bottom": 1, "bg_color": "#EEEDE7"})
        body = book.add_format({"align": "left"})
        for column, (name, width) in enumerate(columns.items()):
            sheet.set_column(column, column, width)
            sheet.write_string(0, column, name, head)
        for line, row in enumerate(rows, 1):
            for column, value in enumerate(row):
                write = sheet.write_string if isinstance(value, str) else sheet.write_number
                write(line, column, value, body)
        sheet.freeze_panes(1, 1)
        sheet.autofilter(0, 0, len(rows), len(columns) - 1)
        sheet.set_landscape()
        sheet.fit_to_pages(1, 0)
    return file.getvalue()
