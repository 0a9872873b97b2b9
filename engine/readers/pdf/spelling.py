"""Turn what was drawn into what was written, keeping track of where each character came from."""

import re
import unicodedata

from engine.document import Box, Origin
from engine.text.wordnet import is_word

ACCENTS = dict(
    zip(
        "¨´ˆ˜ˇ˘˙˚¯¸`",
        "\u0308\u0301\u0302\u0303\u030c\u0306\u0307\u030a\u0304\u0327\u0300",
        strict=True,
    )
)
UNSEEN = r"\s\x00-\x1f\x7f-\x9f\u200b\ufeff\ufffd\uffff\ue000-\uf8ff"
UNMAPPED = r"\x00-\x08\x0b\x0c\x0e-\x1f\ufffd\ue000-\uf8ff↵"
LIGATURES = ("fi", "ff", "fl", "ffi", "ffl", "ti", "tt", "ft")
LETTERS_BEFORE, LETTERS_AFTER = re.compile("[A-Za-z]*$"), re.compile("[a-z]*")
SUSPECT = re.compile("[^ -_a-~À-ɏЀ-ӿ–-”]")
LOOSE = re.compile(r" (?: |\w \w \w )")
ODDITY = re.compile(
    r"(?P<bullet>^[\ue000-\uf8ff\x7f-\x9f](?= |$))"
    rf"|(?P<lost>(?<=[A-Za-z])[{UNMAPPED}]|[{UNMAPPED}](?=[a-z]{{2}}))"
    rf"|(?P<unseen>[{UNSEEN}]{{2,}}|(?! )[{UNSEEN}])"
    r"|(?P<hyphen>\ufffe|\xad$)"
    r"|(?P<soft>\xad)"
    r"|(?P<ligature>[\ufb00-\ufb06])"
    r"|(?P<pair>[\ud800-\udbff][\udc00-\udfff]|[\ud800-\udfff])"
    r"|(?P<accent>(?:[¨ˆ˜ˇ˘˙˚¯¸]|´(?![st]\b)|(?<=\w)`)[A-Za-zı])"
    r"|(?P<spaced>(?<!\S)(?:[^\W\d_] ){4,}[^\W\d_](?!\w))"
)


def spelled(drawn: str, page: int, offset: int, box: Box) -> tuple[str, list[Origin]]:
    """The clean text of the characters from `offset` on, and its origins. It may be empty."""
    plain = drawn[:-1] + "-" if drawn[-1] == "\ufffe" else drawn
    if not (SUSPECT.search(plain) or LOOSE.search(plain)):
        return plain, [Origin(0, len(plain), page, offset, box)]
    stretches = []
    position = 0
    for match in ODDITY.finditer(drawn):
        stretches.append((drawn[position : match.start()], position))
        step = 2 if match.lastgroup == "spaced" else 0
        stretches += [(new, match.start() + step * at) for at, new in enumerate(_mended(match))]
        position = match.end()
    stretches.append((drawn[position:], position))

    stretches = [stretch for stretch in stretches if stretch[0]]
    while stretches and stretches[-1][0] == " ":
        stretches.pop()
    origins: list[Origin] = []
    kept = []
    length = 0
    for text, at in stretches:
        if not length and text == " ":
            continue
        start, first = length, offset + at
        if origins and origins[-1].offset + length - origins[-1].start == first:
            start, _, _, first, _ = origins.pop()
        length += len(text)
        origins.append(Origin(start, length, page, first, box))
        kept.append(text)
    return "".join(kept), origins


def lost_ligature(before: str, after: str) -> str:
    """A ligature often has no Unicode of its own: it is whichever one makes a word, if any does."""
    head, tail = LETTERS_BEFORE.findall(before)[0].lower(), LETTERS_AFTER.findall(after)[0]
    return next((letters for letters in LIGATURES if is_word(head + letters + tail)), "")


def _mended(match: re.Match[str]) -> str:
    found = match[0]
    match match.lastgroup:
        case "bullet":
            return "•"
        case "lost":
            return lost_ligature(
                match.string[: match.start()][-30:], match.string[match.end() :][:30]
            )
        case "unseen":
            return " " if " " in found or found.isspace() else ""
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
