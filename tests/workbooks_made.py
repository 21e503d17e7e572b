"""Small workbooks in every format, from cells given as {(row, column): number or text}."""

import struct
import zipfile
from itertools import groupby

import xlsxwriter


def rows_of(cells):
    for row, own in groupby(sorted(cells), key=lambda place: place[0]):
        yield row, [(column, cells[row, column]) for _, column in own]


def zipped(path, parts):
    with zipfile.ZipFile(path, "w") as package:
        for name, part in parts.items():
            package.writestr(name, part)


def changed(path, name, change):
    with zipfile.ZipFile(path) as package:
        parts = {own: package.read(own) for own in package.namelist()}
    zipped(path, parts | {name: change(parts[name])})


def xlsx(path, cells, hidden=None):
    with xlsxwriter.Workbook(path) as book:
        sheet = book.add_worksheet()
        for (row, column), value in cells.items():
            sheet.write(row, column, value)
        if hidden:
            sheet.set_row(hidden, options={"hidden": True})
            sheet.set_column(hidden, hidden, options={"hidden": True})


def ods_of(path, rows):
    content = (
        '<office:document-content><office:body><office:spreadsheet><table:table table:name="a">'
        f"{rows}</table:table></office:spreadsheet></office:body></office:document-content>"
    )
    kind = "application/vnd.oasis.opendocument.spreadsheet"
    manifest = "<manifest:manifest/>"
    zipped(path, {"mimetype": kind, "META-INF/manifest.xml": manifest, "content.xml": content})


def ods(path, cells, hidden=None):
    text, top = "", 0
    for row, own in rows_of(cells):
        if row > top:
            text += f'<table:table-row table:number-rows-repeated="{row - top}">'
            text += "<table:table-cell/></table:table-row>"
        text += (
            '<table:table-row table:visibility="filter">' if row == hidden else "<table:table-row>"
        )
        top, left = row + 1, 0
        for column, value in own:
            if column > left:
                text += f'<table:table-cell table:number-columns-repeated="{column - left}"/>'
            left = column + 1
            text += "<table:table-cell office:value-type=" + (
                f'"string"><text:p>{value}</text:p></table:table-cell>'
                if isinstance(value, str)
                else f'"float" office:value="{value}"/>'
            )
        text += "</table:table-row>"
    ods_of(path, text)


def xlsb(path, cells, hidden=None):
    def record(kind, data=b""):
        return (
            bytes([*([kind] if kind < 128 else [kind % 128 + 128, kind // 128]), len(data)]) + data
        )

    def text(word):
        return struct.pack("<I", len(word)) + word.encode("utf-16-le")

    sheet = record(129) + record(148, struct.pack("<4I", 0, 2**20 - 1, 0, 2**14 - 1))
    sheet += record(60, struct.pack("<II8xH", hidden, hidden, 1)) if hidden else b""
    sheet += record(145)
    for row, own in rows_of(cells):
        sheet += record(0, struct.pack("<I7xB5x", row, 0x10 * (row == hidden)))
        for column, value in own:
            kind, data = (
                (6, text(value)) if isinstance(value, str) else (5, struct.pack("<d", value))
            )
            sheet += record(kind, struct.pack("<I4x", column) + data)
    book = record(156, bytes(8) + text("r1") + text("Data")) + record(144) + record(132)
    link = '<Relationships><Relationship Id="r1" Type="{}" Target="{}"/></Relationships>'.format
    kinds = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
    parts = {
        "_rels/.rels": link(f"{kinds}/officeDocument", "xl/workbook.bin"),
        "xl/workbook.bin": book,
        "xl/_rels/workbook.bin.rels": link(f"{kinds}/worksheet", "worksheets/sheet1.bin"),
        "xl/worksheets/sheet1.bin": sheet + record(146) + record(130),
    }
    zipped(path, parts)


def xls(path, cells, hidden=None, shared=()):
    """Its stated extent is the largest possible. A row's whole numbers go into one record.

    `shared` are further records of the book, and a cell such as (3,) is one of its shared texts.
    """

    def record(kind, data=b""):
        return struct.pack("<HH", kind, len(data)) + data

    sheet = record(0x809, struct.pack("<HH12x", 0x600, 0x10))
    sheet += record(0x200, struct.pack("<IIHH2x", 0, 65_536, 0, 65_535))
    if hidden:
        sheet += record(0x7D, struct.pack("<6H", hidden, hidden, 900, 15, 1, 0))
        sheet += record(0x208, struct.pack("<H10xI", hidden, 0x120))
    for row, own in rows_of(cells):
        for column, value in own:
            place = struct.pack("<3H", row, column, 0)
            if isinstance(value, str):
                sheet += record(0x204, place + struct.pack("<HB", len(value), 0) + value.encode())
            elif isinstance(value, tuple):
                sheet += record(0xFD, place + struct.pack("<I", *value))
            elif isinstance(value, float):
                sheet += record(0x203, place + struct.pack("<d", value))
        if run := [(column, value) for column, value in own if isinstance(value, int)]:
            numbers = b"".join(struct.pack("<HI", 0, value << 2 | 2) for _, value in run)
            ends = struct.pack("<HH", row, run[0][0]), struct.pack("<H", run[-1][0])
            sheet += record(0xBD, numbers.join(ends))
    book = record(0x809, struct.pack("<HH12x", 0x600, 5))
    book += b"".join(record(*own) for own in shared)
    book += record(0x85, struct.pack("<I2xBx", len(book) + 20, 4) + b"Data") + record(10)
    path.write_bytes(compound_file(book + sheet + record(10)))


def compound_file(stream):
    """The table, the directory, and the stream, whose sectors lie backwards."""
    count = max(8, -(-len(stream) // 512))
    sectors = [stream[start * 512 :][:512].ljust(512, b"\0") for start in range(count)]
    header = struct.pack(
        "<8s16x5H10x8i",
        b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1",
        62,
        3,
        0xFFFE,
        9,
        6,
        1,
        1,
        0,
        4096,
        -2,
        0,
        -2,
        0,
    )
    table = struct.pack(f"<{count + 2}i", -3, -2, -2, *range(2, count + 1))
    entries = (("Root Entry", 5, 1, -2, 0), ("Workbook", 2, -1, count + 1, 512 * count))
    directory = b"".join(
        struct.pack(
            "<64sHBB3i36xiI4x", name.encode("utf-16-le"), 2 * len(name) + 2, kind, 1, -1, -1, *rest
        )
        for name, kind, *rest in entries
    )
    filled = (part.ljust(512, b"\xff") for part in (header + bytes(4), table))
    return b"".join([*filled, directory.ljust(512, b"\0"), *reversed(sectors)])


def xml2003(path, cells, hidden=None):
    text = '<?xml version="1.0"?><Workbook><Worksheet ss:Name="Data"><Table>'
    for row, own in rows_of(cells):
        text += f'<Row ss:Index="{row + 1}" ss:Hidden="{int(row == hidden)}">'
        for column, value in own:
            kind = "String" if isinstance(value, str) else "Number"
            text += f'<Cell ss:Index="{column + 1}"><Data ss:Type="{kind}">{value}</Data></Cell>'
        text += "</Row>"
    path.write_text(f"{text}</Table></Worksheet></Workbook>")
