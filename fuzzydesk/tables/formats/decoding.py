"""Which encoding turns a file's bytes into text, and what users call it."""

import codecs
import io
import json
import re
from contextlib import suppress

import chardetng_py

from fuzzydesk.messages import Message, Note, Offer, Text

_UNICODE = Message("Any language")
_WESTERN = Message("Western European")
_CENTRAL = Message("Polish, Czech, Hungarian")
_CYRILLIC = Message("Russian, Ukrainian, Bulgarian")

ENCODINGS = {
    "utf-8": (_UNICODE, "UTF-8"),
    "utf-16-le": (_UNICODE, "UTF-16"),
    "cp1252": (_WESTERN, "Windows-1252"),
    "mac-roman": (_WESTERN, "Mac"),
    "cp850": (_WESTERN, "DOS"),
    "cp1250": (_CENTRAL, "Windows-1250"),
    "iso8859-2": (_CENTRAL, "ISO-8859-2"),
    "cp852": (_CENTRAL, "DOS"),
    "cp1251": (_CYRILLIC, "Windows-1251"),
    "koi8-u": (_CYRILLIC, "KOI8"),
    "cp866": (_CYRILLIC, "DOS"),
    "cp1257": (Message("Estonian, Latvian, Lithuanian"), "Windows-1257"),
    "cp1253": (Message("Greek"), "Windows-1253"),
    "cp1254": (Message("Turkish"), "Windows-1254"),
    "cp1255": (Message("Hebrew"), "Windows-1255"),
    "cp1256": (Message("Arabic"), "Windows-1256"),
    "cp874": (Message("Thai"), "Windows-874"),
    "cp1258": (Message("Vietnamese"), "Windows-1258"),
    "cp932": (Message("Japanese"), "Shift JIS"),
    "gb18030": (Message("Simplified Chinese"), "GB18030"),
    "cp950": (Message("Traditional Chinese"), "Big5"),
    "cp949": (Message("Korean"), "EUC-KR"),
}
"""The choices: Python's name, then the languages and the usual name."""

# On the web, and so to the detector, these names mean Windows's larger sets (WHATWG Encoding).
_WEB_MEANINGS = {
    "ascii": "cp1252",
    "iso8859-1": "cp1252",
    "iso8859-9": "cp1254",
    "shift_jis": "cp932",
    "euc_kr": "cp949",
    "gb2312": "gb18030",
    "big5": "cp950",
}
_SAMPLE_BYTES = 50_000  # the detector takes about a second for 15 MB


def encoding_of(content: bytes, lettered: bytes, declared: str | None = None) -> str:
    """In a browser's order: by a byte-order mark, as the file `declared`, or by its letters.

    `lettered` holds its `lettered_lines`.
    """
    if (marked := json.detect_encoding(content)) != "utf-8":  # it knows UTF-16 without a mark too
        return marked
    if declared:
        with suppress(LookupError, ValueError):
            if b"<a>".decode(declared) == "<a>":  # as the declaration itself was read
                return _codec(declared)
    return _codec(chardetng_py.detect(lettered, allow_utf8=True))


def _codec(name: str) -> str:
    codec = codecs.lookup(name).name
    return _WEB_MEANINGS.get(codec, codec)


def lettered_lines(content: bytes) -> bytes:
    """The first lines with more than ASCII in them, which alone tell encodings apart."""
    sample = bytearray()
    for line in () if content.isascii() else io.BytesIO(content):
        if not line.isascii():
            sample += line
            if len(sample) > _SAMPLE_BYTES:
                break
    return bytes(sample)


def preview(lines: bytes, encoding: str) -> str:
    """A few words of the `lettered_lines`, as they read in this encoding."""
    words = re.findall(r'[^\x00-\x20,;|"<>\ufeff]+', lines[:5000].decode(encoding, "replace"))
    return " ".join(list(dict.fromkeys(word for word in words if not word.isascii()))[:3])


def encoding_name(encoding: str) -> Text:
    if (listed := ENCODINGS.get(codecs.lookup(encoding).name.removesuffix("-sig"))) is None:
        return encoding.upper()
    return Message("{languages} ({encoding})", languages=listed[0], encoding=listed[1])


def encoding_notes(encoding: str | None) -> list[Note]:
    if encoding is None or codecs.lookup(encoding).name.startswith("utf"):
        return []
    message = Message(
        "The file's letters were read as {encoding}. If they look wrong, choose another encoding.",
        encoding=encoding_name(encoding),
    )
    return [Note(message, offer=Offer(Message("Read as UTF-8"), "reread", {"encoding": "utf-8"}))]
