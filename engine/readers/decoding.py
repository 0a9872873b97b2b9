"""From bytes to clean text, for every reader."""

import re

import chardet

from engine.messages import Message, SkimlightError
from engine.readers.source import Source

# Colours, cursor moves, titles and links, in text saved from a terminal (ECMA-48).
_TERMINAL_CODE = r"\x1b(?:(?:\(B\x1b)?\[[0-?]{0,64}+[@-~]|\][^\x07\x1b\n]{0,2000}+(?:\x07|\x1b\\))"


def decode(source: Source) -> str:
    # chardet takes a text with many terminal codes for binary.
    data = re.sub(_TERMINAL_CODE.encode(), b"", source.data)
    found = chardet.detect(data, max_bytes=len(data) or 1, prefer_superset=True)
    if found["encoding"] is None:
        raise SkimlightError(
            Message(
                "{name} is not text, nor a document that Skimlight can read.", name=source.name
            ),
            Message("Open it in the program that made it, and save a copy as text, Word or PDF."),
        )
    return cleaned(source.data.decode(found["encoding"], errors="replace"))


def cleaned(text: str) -> str:
    """Without what programs leave in text, and with one kind of line end.

    Markup needs this before it is parsed, or a code would hide a heading's sign or a cue's time.
    """
    if "\x1b" in text:
        text = re.sub(_TERMINAL_CODE, "", text)
    if "\r" in text:
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    return text.replace("\ufeff", "").replace("\0", " ")
