"""How much Skimlight takes on, and the refusals past that. docs/formats.md states the same."""

import re
from collections.abc import Collection

from engine.messages import Message, SkimlightError

MEGABYTE = 1_000_000

MAX_WORDS = 2_000_000
MAX_CHARACTERS = 30_000_000
MAX_FILE_BYTES = 500 * MEGABYTE
MAX_UNPACKED_BYTES = 1_000 * MEGABYTE
MAX_MARKUP_BYTES = 250 * MEGABYTE
MAX_TAGS = 20_000_000
MAX_MARKDOWN_NESTING = 40  # XML and HTML have their parser's own limits: 256 and 2,048

_STRETCH = 1 << 18
# Chinese and Japanese have no spaces, and about two characters to the word.
_UNSPACED_WORD = re.compile("[\u3040-\u30ff\u3400-\u9fff]{2}")
TAGS = re.compile(rb"<[^<>]*>|\A[^<>]*>|<[^<>]*\Z")


def check_size(name: str | Message, size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise SkimlightError(
            Message(
                "{name} is larger than {limit} MB, the most that Skimlight opens.",
                name=name,
                limit=MAX_FILE_BYTES // MEGABYTE,
            ),
            Message("Save a copy without its pictures, or open it in parts."),
        )


class WordCount:
    """Refuses as soon as the texts added to it, taken together, pass the limit."""

    def __init__(self, name: str | Message) -> None:
        self._name = name
        self._characters = 0
        self.words = 0

    def add(self, text: str) -> None:
        self._characters += len(text)
        for start in range(0, len(text), _STRETCH):
            stretch = text[start : start + _STRETCH]
            cut_word = start > 0 and not (text[start - 1].isspace() or stretch[0].isspace())
            self.words += len(_UNSPACED_WORD.sub(" x ", stretch).split()) - cut_word
            if self.words > MAX_WORDS or self._characters > MAX_CHARACTERS:
                raise too_long(self._name)


def check_words(name: str | Message, texts: Collection[str]) -> None:
    if sum(map(len, texts)) > 2 * MAX_WORDS:
        count = WordCount(name)
        for text in texts:
            count.add(text)


def summarized_name(documents: int) -> Message:
    """What a refusal calls all that goes into one summary."""
    return Message("The text of these documents together") if documents > 1 else Message("The text")


def check_undecoded(name: str, data: bytes, markup: re.Pattern[bytes] | None = None) -> None:
    """Refuse what is plainly too long before it is decoded or parsed, which takes the memory.

    What `markup` matches is not counted as words. The count is rough, so it leaves room:
    `check_words` is exact.
    """
    if len(data) > (MAX_MARKUP_BYTES if markup else 4 * MAX_CHARACTERS):
        raise too_long(name)
    if len(data) < 4 * MAX_WORDS:
        return
    words = tags = 0
    for start in range(0, len(data), _STRETCH):
        stretch = data[start : start + _STRETCH].replace(b"\0", b"")
        if markup:
            stretch, found = markup.subn(b"", stretch)
            tags += found
        words += len(stretch.split())
        if words > 1.5 * MAX_WORDS or tags > MAX_TAGS:
            raise too_long(name)


def too_long(name: str | Message) -> SkimlightError:
    return SkimlightError(
        Message(
            "{name} is too long: Skimlight reads up to 2 million words or 30 million characters.",
            name=name,
        ),
        Message("Split it into parts, and summarize one at a time."),
    )


def unpacks_too_large(name: str) -> SkimlightError:
    return SkimlightError(
        Message("{name} unpacks to more than Skimlight can hold in memory.", name=name),
        Message("Save its text in a new file, or open it in parts."),
    )


def nested_too_deeply(name: str | Message) -> SkimlightError:
    return SkimlightError(
        Message("{name} has parts nested too deeply inside one another to be read.", name=name),
        Message("Copy its text from the program that shows it, and paste that here."),
    )
