"""The characters that a run of RTF text stands for."""

import re
from binascii import a2b_qp
from encodings import search_function
from functools import lru_cache

from engine.readers.letters import from_symbol_font

SYMBOL, PICTOGRAMS, WESTERN = "symbol", "pictograms", "cp1252"

_CHARACTERS = dict(
    zip(
        b"~ _ emdash endash bullet lquote rquote ldblquote rdblquote zwj zwnj".split(),
        "\xa0-—–•‘’“”\u200d\u200c",
        strict=True,
    )
)
_CHARACTERS |= {b"-": "", b"tab": "\t", b"mden": "/", b"msup": "^", b"msub": "_"}
_CHARACTERS |= dict.fromkeys((b"line", b"page", b"column"), "\n")
_CHARACTERS |= dict.fromkeys((b"emspace", b"enspace", b"qmspace"), " ")
_WORDS = b"|".join(name for name in _CHARACTERS if name.isalpha())
_NAMED = rb"[-~_]|(?:%b)(?![a-zA-Z]) ?" % _WORDS
_CODE = re.compile(rb"\\u(-?\d{1,7})")
_HEX = rb"\\'[0-9a-fA-F]{2}"

# What follows a backslash inside a run, and a run. A long one is taken in several parts.
ESCAPE = rb"u-?\d{1,7} ?|'[0-9a-fA-F]{2}|[\\{}]|" + _NAMED
RUN = rb"(?>(?:(?:[^\\{}]|\\(?:%b))(?:%b){0,255}[^\\{}]*+){1,500})" % (ESCAPE, _HEX)

_CHARACTER_SETS = {0: 1252, 77: 10000, 78: 932, 79: 949, 80: 936, 81: 950, 88: 10029, 89: 10007}
_CHARACTER_SETS |= {128: 932, 129: 949, 130: 1361, 134: 936, 136: 950, 161: 1253, 162: 1254}
_CHARACTER_SETS |= {163: 1258, 177: 1255, 178: 1256, 186: 1257, 204: 1251, 222: 874, 238: 1250}
_CHARACTER_SETS |= {254: 437, 255: 850}
_MAC_PAGES = {10000: "mac_roman", 10007: "mac_cyrillic", 10029: "mac_latin2"}
_PICTOGRAM_SET = 2


def code_page(number: int) -> str:
    """Python's name for it, or nothing if it has none."""
    name = _MAC_PAGES.get(number, f"cp{number}")
    return name if 0 < number < 1 << 16 and search_function(name) else ""


def character_set(number: int) -> str:
    return PICTOGRAMS if number == _PICTOGRAM_SET else code_page(_CHARACTER_SETS.get(number, 0))


def decoded(run: bytes, encoding: str, stand_ins: int) -> str:
    """A Unicode character is followed by `stand_ins` others, for programs that lack it."""
    if b"\\" not in run:
        return _from_bytes(run, encoding)
    run = run.replace(b"\\\\", b"\\'5c").replace(b"\\{", b"\\'7b").replace(b"\\}", b"\\'7d")
    parts = _special(stand_ins).split(run)
    texts = [_from_bytes(parts[0], encoding)]
    for codes, name, rest in zip(parts[1::3], parts[2::3], parts[3::3], strict=True):
        texts.append(_from_codes(codes, encoding) if codes else _CHARACTERS[name.rstrip()])
        if rest:
            texts.append(_from_bytes(rest, encoding))
    return "".join(texts)


@lru_cache(maxsize=16)
def _special(stand_ins: int) -> re.Pattern[bytes]:
    stand_in = rb"(?:[\r\n]*+(?:[^\\]|%b|\\(?:%b))){0,%d}" % (
        _HEX,
        _NAMED,
        min(max(stand_ins, 0), 9),
    )
    return re.compile(rb"((?:\\u-?\d{1,7} ?%b){1,40})|\\(%b)" % (stand_in, _NAMED))


@lru_cache(maxsize=1 << 14)
def _from_codes(word: bytes, encoding: str) -> str:
    """LibreOffice spells every letter of a Russian text so, and words repeat."""
    return "".join([_from_code(number, encoding) for number in _CODE.findall(word)])


@lru_cache(maxsize=4096)
def _from_code(number: bytes, encoding: str) -> str:
    code = int(number) & 0xFFFF  # The upper half is written as negative numbers.
    if code >> 8 == 0xF0 and encoding in (SYMBOL, PICTOGRAMS):
        return _from_bytes(b"\\'%02x" % (code & 0xFF), encoding)
    return "\n" if code == 0x2028 else chr(code)


def _from_bytes(escaped: bytes, encoding: str) -> str:
    data = escaped.translate(None, b"\r\n")
    if b"\\" in data:  # Quoted-printable is the same code with another sign.
        data = a2b_qp(data.replace(b"=", b"=3D").replace(b"\\'", b"="))
    if encoding == SYMBOL:
        return from_symbol_font(data.decode("latin-1"))
    if encoding == PICTOGRAMS:
        return "•" * len(data.strip())
    return data.decode() if data.isascii() else data.decode(encoding, "replace")
