"""Turn what was drawn into what was written, keeping track of where each character came from."""

import re
import unicodedata

from engine.document import Box, Origin
from engine.readers.pdf.wording import LOOSE_MARK
from engine.text.wordnet import is_word

COMBINING = "\u0308\u0301\u0302\u0303\u030c\u0306\u0307\u030a\u0304\u0327\u0300"
ACCENTS = dict(zip("¨´ˆ˜ˇ˘˙˚¯¸`", COMBINING, strict=True))
LIGATURES = ("ff", "fi", "fl", "ffi", "ffl", "ti", "tt", "ft")
# TeX's bitmap fonts have no Unicode, so their own codes come through.
TEX_LIGATURES = dict(
    zip("\x1b\x1c\x1d\x1e\x1f\x0b\x0c\x0d\x0e\x0f", LIGATURES[:5] * 2, strict=True)
)
TEX_PUNCTUATION = {"\x10": "“", "\x11": "”", "\x15": "–", "\x16": "—"}

UNMAPPED = r"[\x00-\x08\x0b-\x1f\ufffd\ue000-\uf8ff↵]"
IN_WORD = rf"(?<=[A-Za-z]){UNMAPPED}|{UNMAPPED}(?=[a-z][a-z\ufffe])|[\x1c\x1d](?=[a-z])"
PUNCTUATION = r"\x10(?=\w\w)|(?<=\w[\w.,?!])\x11|(?<=\w\w)[\x15\x16](?=\w)"
UNSEEN = rf"(?!{PUNCTUATION}|{IN_WORD})[\s\x00-\x1f\x7f-\x9f\u200b\ufeff\ufffd\uffff\ue000-\uf8ff]"
ODDITY = re.compile(
    r"(?P<bullet>^[\ue000-\uf8ff\x7f-\x9f](?=\s|$))"
    rf"|(?P<punctuation>{PUNCTUATION})"
    rf"|(?P<lost>{IN_WORD})"
    rf"|(?P<before_mark> +(?={LOOSE_MARK}))"
    rf"|(?P<unseen>(?:{UNSEEN}){{2,}}|(?! ){UNSEEN})"
    r"|(?P<hyphen>\ufffe|\xad$)"
    r"|(?P<soft>\xad)"
    r"|(?P<ligature>[\ufb00-\ufb06])"
    r"|(?P<pair>[\ud800-\udbff][\udc00-\udfff]|[\ud800-\udfff])"
    r"|(?P<accent>(?:[¨ˆ˜ˇ˘˙˚¯¸]|´(?![st]\b)|(?<=\w)`(?=[aeiou]))[A-Za-zı])"
    r"|(?P<spaced>(?<!\S)(?:[^\W\d_] ){4,}[^\W\d_](?!\w))"
)
UNUSUAL = re.compile("[^ -_a-~À-ɏЀ-ӿ–-”«»]")
LOOSE = re.compile(r" (?: |\w \w \w )")
LETTERS_BEFORE, LETTERS_AFTER = re.compile("[A-Za-z]*$"), re.compile("[a-z]*")
LONGEST_WORD = 30


def spelled(drawn: str, page: int, offset: int, box: Box) -> tuple[str, list[Origin]]:
    """The clean text of the characters from `offset` on, and its origins. It may be empty."""
    plain = drawn[:-1] + "-" if drawn[-1] == "\ufffe" else drawn
    if not (UNUSUAL.search(plain) or LOOSE.search(plain)):
        return plain, [Origin(0, len(plain), page, offset, box)]
    origins: list[Origin] = []
    length = 0
    stretches = _stretches(drawn)
    for text, at in stretches:
        start, first = length, offset + at
        if origins and origins[-1].offset + length - origins[-1].start == first:
            start, _, _, first, _ = origins.pop()
        length += len(text)
        origins.append(Origin(start, length, page, first, box))
    return "".join([text for text, _ in stretches]), origins


def lost_ligature(before: str, after: str, likeliest: str = "") -> str:
    """A ligature often has no Unicode of its own: it is whichever one makes a word, if any does."""
    head = LETTERS_BEFORE.findall(before[-LONGEST_WORD:])[0].lower()
    tail = LETTERS_AFTER.findall(after[:LONGEST_WORD])[0]
    if likeliest and after[len(tail) :].startswith("\ufffe"):
        return likeliest
    fitting = (one for one in (likeliest, *LIGATURES) if one and is_word(head + one + tail))
    # Beside a letter or two, the glyph is more likely a sign in a formula.
    return next(fitting, likeliest if len(head + tail) > 2 else "")


def _stretches(drawn: str) -> list[tuple[str, int]]:
    """The mended text in parts, each with the place of the character that it starts from."""
    stretches = []
    position = 0
    for match in ODDITY.finditer(drawn):
        stretches.append((drawn[position : match.start()], position))
        step = 2 if match.lastgroup == "spaced" else 0
        stretches += [(new, match.start() + step * at) for at, new in enumerate(_mended(match))]
        position = match.end()
    stretches.append((drawn[position:], position))
    kept: list[tuple[str, int]] = []
    for text, at in stretches:
        if text[:1] == " " and (not kept or kept[-1][0][-1] == " "):
            text, at = text[1:], at + 1
        if text:
            kept.append((text, at))
    if kept and kept[-1][0][-1] == " ":
        text, at = kept.pop()
        kept += [(text[:-1], at)] if len(text) > 1 else []
    return kept


def _mended(match: re.Match[str]) -> str:
    found, (start, end) = match[0], match.span()
    match match.lastgroup:
        case "bullet":
            return "•"
        case "punctuation":
            return TEX_PUNCTUATION[found]
        case "lost":
            before = match.string[max(0, start - LONGEST_WORD) : start]
            after = match.string[end : end + LONGEST_WORD]
            return lost_ligature(before, after, TEX_LIGATURES.get(found, ""))
        case "unseen":
            return " " if any(map(str.isspace, found)) else ""
        case "hyphen":
            return "-"
        case "ligature":
            return unicodedata.normalize("NFKC", found)
        case "pair":
            return found.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "ignore")
        case "accent":
            return unicodedata.normalize("NFC", found[1].replace("ı", "i") + ACCENTS[found[0]])
        case "spaced":
            return found[::2]
    return ""
