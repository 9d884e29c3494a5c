"""Small PDF files written by hand, so that a test decides exactly what is drawn, where and in what order."""

import io
import zlib

WIDTH, HEIGHT = 595, 842
SIZE = 12


def text(words, x, y, size=SIZE, matrix=None, state=""):
    """`y` is the baseline, from the top. Chinese characters are `size` wide and others half of that."""
    place = matrix or "1 0 0 1"
    return (
        f"q {state} BT /F {size} Tf {place} {x} {HEIGHT - y} Tm <{words.encode('utf-16-be').hex()}> Tj ET Q\n"
    )


def lines(rows, x=72, y=100, step=20):
    return "".join(text(row, x, y + step * at) for at, row in enumerate(rows))


def rule(x0, y0, x1, y1):
    return f"{x0} {HEIGHT - y0} m {x1} {HEIGHT - y1} l S\n"


def grid(xs, ys):
    return "".join(rule(xs[0], y, xs[-1], y) for y in ys) + "".join(rule(x, ys[0], x, ys[-1]) for x in xs)


def picture(x, y, width, height):
    return f"q {width} 0 0 {height} {x} {HEIGHT - y - height} cm /I Do Q\n"


def _stream(data, entries=""):
    packed = zlib.compress(data)
    return f"<</Length {len(packed)}/Filter/FlateDecode{entries}>>stream\n".encode() + packed + b"\nendstream"


def pdf(*pages, image=None, extra="", garbled=False):
    """`extra` goes into each page's dictionary. `garbled` maps the text to private code points."""
    ranges = "".join(
        f"<{high:02x}00><{high:02x}ff><{(0xE0 + high % 16) if garbled else high:02x}00>"
        for high in range(256)
        if not 0xD8 <= high < 0xE0
    )
    shown = image.convert("L") if image else None
    size = f"/Width {shown.width}/Height {shown.height}" if shown else "/Width 1/Height 1"
    kids = " ".join(f"{7 + 2 * at} 0 R" for at in range(len(pages)))
    objects = [
        "<</Type/Catalog/Pages 2 0 R>>",
        f"<</Type/Pages/Count {len(pages)}/Kids[{kids}]>>",
        "<</Type/Font/Subtype/Type0/BaseFont/SimSun/Encoding/Identity-H/ToUnicode 5 0 R"
        "/DescendantFonts[4 0 R]>>",
        "<</Type/Font/Subtype/CIDFontType2/BaseFont/SimSun/DW 1000/W[0 255 500]"
        "/CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>"
        "/FontDescriptor<</Type/FontDescriptor/FontName/SimSun/Flags 4/Ascent 860/Descent -140/ItalicAngle 0"
        "/StemV 80/CapHeight 700/FontBBox[0 -140 1000 860]>>>>",
        _stream(f"begincmap 248 beginbfrange {ranges} endbfrange endcmap".encode()),
        _stream(
            shown.tobytes() if shown else b"\xff",
            f"/Subtype/Image{size}/ColorSpace/DeviceGray/BitsPerComponent 8",
        ),
    ]
    for at, page in enumerate(pages):
        latin = "<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>"
        resources = f"/Resources<</Font<</F 3 0 R/H{latin}>>/XObject<</I 6 0 R>>>>"
        box = f"/MediaBox[0 0 {WIDTH} {HEIGHT}]"
        objects += [f"<</Type/Page/Parent 2 0 R{box}{resources}/Contents {8 + 2 * at} 0 R{extra}>>"]
        objects += [_stream(page.encode())]
    file = io.BytesIO()
    file.write(b"%PDF-1.7\n")
    table = f"xref\n0 {len(objects) + 1}\n0000000000 65535 f \n"
    for number, body in enumerate(objects, 1):
        table += f"{file.tell():010} 00000 n \n"
        file.write(b"%d 0 obj\n%b\nendobj\n" % (number, body if isinstance(body, bytes) else body.encode()))
    trailer = f"trailer<</Size {len(objects) + 1}/Root 1 0 R>>\nstartxref\n{file.tell()}\n%%EOF\n"
    return file.getvalue() + (table + trailer).encode()
