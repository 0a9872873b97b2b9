"""From a paragraph as a file holds it to tidy blocks, and from those to a Document."""

import re
from collections.abc import Iterable, Sequence

from engine.document import Block, Document, Kind, Origin
from engine.messages import Message
from engine.progress import Progress
from engine.text.structure import classify

_SENTENCE_END = re.compile(r"[.!?…:;。！？][\"'”’»)\]⁰¹²³⁴-⁹]{0,6}\Z")
_ITEM = re.compile(r"[-–—•*·▪◦] |\(?(?:\d{1,3}(?:\.\d{1,3})*|[^\W\d])[.)] ")
_RAISED = str.maketrans("0123456789+-−", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻")
_FULL_LINE = 55
_HEADING_LENGTH = 120
_UNSTYLED_HEADING_LEVEL = 3

_STYLE_KINDS = {
    Kind.TITLE: "title",
    Kind.HEADING: "subtitle",
    Kind.CAPTION: "(?:image |table |figure )?caption|illustration",
    Kind.REFERENCE: r"(?:endnote )?bibliography(?: \d)?",
    Kind.FURNITURE: r"(?:toc|contents|index) (?:\d+|heading)|table of (?:figures|authorities)",
    Kind.CODE: "(?:html )?preformatted(?: text)?|source ?code|code(?: block)?",
}


def kind_of_style(name: str) -> Kind | None:
    """What a word processor's built-in style says of a paragraph. Files name them in English."""
    return next((kind for kind, names in _STYLE_KINDS.items() if re.fullmatch(names, name)), None)


def raised(text: str) -> str:
    """Superscript figures as such, one for one, so that 10⁶ does not turn into 106."""
    return text if any(map(str.isalpha, text)) else text.translate(_RAISED)


def ends_sentence(text: str) -> bool:
    return _SENTENCE_END.search(text[-8:]) is not None


def paragraph_blocks(raw: Block, label: str = "", *, bold: bool = False) -> list[Block]:
    """Tidy a paragraph whose text may hold line breaks, and put its list `label` in front.

    A short line that is all `bold` is a heading made without a heading style.
    """
    lines = [line for line in map(tidied, _lines(raw)) if line.text]
    if len(lines) > 1 and raw.kind is not Kind.CODE:
        lines = unwrapped(lines) if raw.kind is Kind.BODY else [join(lines, " ")]
    if bold and len(lines) == 1 and raw.kind is Kind.BODY and _reads_as_heading(lines[0], label):
        lines[0] = lines[0]._replace(kind=Kind.HEADING, level=_UNSTYLED_HEADING_LEVEL)
    if lines and label and (label := tidied(Block(label)).text):
        lines[0] = lines[0]._replace(text=f"{label} ", origins=()).joined(lines[0])
    return lines


def unwrapped(lines: Sequence[Block]) -> list[Block]:
    """Join the lines that were broken in mid-sentence only to fit a width."""
    groups = [[lines[0]]]
    for line in lines[1:]:
        before = groups[-1][-1].text
        carries_on = line.text[0].islower() or before.endswith(",") or len(before) >= _FULL_LINE
        if carries_on and not ends_sentence(before) and not _ITEM.match(line.text):
            groups[-1].append(line)
        else:
            groups.append([line])
    return [join(group, " ") for group in groups]


def join(blocks: Sequence[Block], gap: str) -> Block:
    """Several blocks as one, of the kind of the first."""
    origins: list[Origin] = []
    shift = 0
    for block in blocks:
        origins += (Origin(o.start + shift, o.end + shift, *o[2:]) for o in block.origins)
        shift += len(block.text) + len(gap)
    text = gap.join([block.text for block in blocks])
    return blocks[0]._replace(text=text, origins=tuple(origins))


def finished(
    blocks: Sequence[Block], progress: Progress, notes: Iterable[Message] = ()
) -> Document:
    return Document(classify(blocks, progress) or (Block(""),), notes=tuple(notes))


def _lines(raw: Block) -> list[Block]:
    if "\n" not in raw.text:
        return [raw]
    return [raw.cut(*line.span()) for line in re.finditer(r"[^\n]+", raw.text)]


def _reads_as_heading(line: Block, label: str) -> bool:
    text = line.text
    is_sentence = ends_sentence(text) and not text.endswith((":", "?"))
    return len(text) <= _HEADING_LENGTH and not is_sentence and label != "•"


def tidied(block: Block) -> Block:
    text = block.text
    if text.isprintable() and "  " not in text and text == text.strip():
        return block
    parts = [
        block.cut(*m.span()) for m in re.finditer(r"[^\s\x00-\x1f]+(?: [^\s\x00-\x1f]+)*", text)
    ]
    return join(parts, " ") if parts else Block("")
