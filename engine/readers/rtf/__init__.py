"""Rich Text Format, by version 1.9.1 of its specification."""

import re

from engine.document import Block, Document
from engine.limits import WordCount, nested_too_deeply
from engine.progress import Progress
from engine.readers import refusals
from engine.readers.finishing import back_matter, finished
from engine.readers.letters import from_symbol_font
from engine.readers.numbering import BULLET, WordLists
from engine.readers.rtf.groups import CHANGES, PLACES, Group, Place, changed, in_named_style
from engine.readers.rtf.header import DECLARATIONS, Header
from engine.readers.rtf.text import decoded
from engine.readers.rtf.tokens import Tokens
from engine.readers.source import Source
from engine.readers.story import Story
from engine.readers.styles import PLAIN

_DEEPEST_GROUP = 256
_ENDS = frozenset(b"par sect cell nestcell row nestrow".split())
# Groups that hold no text of the document, or repeat some for older programs.
_UNSEEN = frozenset(
    b"colortbl info pict objdata listtable listoverridetable revtbl filetbl fldinst annotation "
    b"atnid atnauthor sp shprslt nonshppict nonesttables xe pn pntxta pntxtb ftnsep ftnsepc ftncn "
    b"aftnsep aftnsepc aftncn mmathPict mfPr mdPr mnaryPr mradPr maccPr mmPr mrPr moMathParaPr "
    b"mbarPr mgroupChrPr meqArrPr".split()
)
_WRAPPERS = (b"shpinst", b"do", b"nesttableprops", b"moMath", b"moMathPara")  # starred, yet read
_KNOWN = (*_ENDS, *_UNSEEN, *_WRAPPERS, *CHANGES, *PLACES, *DECLARATIONS, b"f", b"s", b"uc")
_SYMBOL_FIELD = re.compile(rb'\bSYMBOL (\d{1,5}) \\\\f "Symbol"')


def read(source: Source, progress: Progress) -> Document:
    reading = _Reading(source, progress)
    body = reading.body()
    return finished(body + back_matter(reading.notes, reading.margins), progress)


class _Reading:
    def __init__(self, source: Source, progress: Progress) -> None:
        self._name = source.name
        self._tokens = Tokens(source, _KNOWN, progress)
        self._header = Header()
        self._count = WordCount(source.name)
        self._groups = [Group(Story(self._count))]
        self._labels: dict[Story, str] = {}
        self._spells_numbers = b"\\listtext" in source.data
        self._lists = WordLists(self._header.list_numbered)
        self.notes: list[Block] = []
        self.margins: list[Block] = []

    def body(self) -> list[Block]:
        groups = self._groups
        for word, number, run in self._tokens:
            if run:
                self._text(groups[-1], run)
            elif word == b"{":
                groups.append(groups[-1].inner())
                if len(groups) > _DEEPEST_GROUP:
                    raise nested_too_deeply(self._name)
            elif word != b"}":
                self._control(groups[-1], word, 1 if number is None else number)
            elif len(groups) > 2:
                self._close(groups.pop(), groups[-1])
            elif not self._tokens.has_more_groups():  # Some programs write a brace too many.
                return self._finish(groups[-1])
        raise refusals.cut_short(self._name)

    def _text(self, group: Group, run: bytes) -> None:
        if group.place is Place.FONTS:
            self._header.name_font(group.font, run)
            return
        text = decoded(run, self._header.encoding_of(group.font), group.stand_ins)
        if group.place is Place.STYLES:
            self._header.name_style(group.style.id, text.replace(";", ","))
        else:
            group.story.add(text, group.style)

    def _control(self, group: Group, word: bytes, number: int) -> None:
        if word in CHANGES:
            group.style = changed(group.style, word, number)
            group.font = None if word == b"plain" else group.font
        elif word == b"f":
            group.font = number
        elif word == b"s" and group.place is Place.STYLES:
            group.style = PLAIN._replace(id=str(number))
        elif word == b"s":
            group.style = in_named_style(group.style, self._header.style_names[str(number)])
        elif word in _ENDS:
            self._end(group, word)
        elif word == b"uc":
            group.stand_ins = number
        elif word in PLACES and len(self._groups) > 2:
            group.place, group.story = PLACES[word], Story(self._count)
            group.style = changed(group.style, b"pard", 1)._replace(raised=False)
        elif word in DECLARATIONS:
            self._header.declare(word, number, group.font)
        elif (word == b"*" or word in _UNSEEN) and len(self._groups) > 2:
            self._skip(group, word)

    def _skip(self, group: Group, word: bytes) -> None:
        skipped = self._tokens.skip_group()
        if word == b"fldinst" and (field := _SYMBOL_FIELD.search(skipped)):
            group.story.add(from_symbol_font(chr(int(field[1]))), group.style)
        elif word in self._header.list_tables and not self._spells_numbers:
            self._header.list_tables[word] = bytes(skipped)

    def _end(self, group: Group, word: bytes) -> None:
        story, style = group.story, group.style
        depth = max(style.table_depth, 2) if word.startswith(b"nest") else 1
        label = self._labels.pop(story, "")
        if word.endswith(b"row"):
            story.end_row(depth)
        elif word.endswith(b"cell"):
            story.end_cell(style._replace(table_depth=depth), label or self._lists.label(style))
        elif story.is_ended_by(style):
            story.end_paragraph(style, label or self._lists.label(style))

    def _close(self, group: Group, outer: Group) -> None:
        if group.story is outer.story:
            return
        blocks = self._finish(group)
        if outer.style.hidden or outer.style.deleted:
            return
        if group.place is Place.NOTE:
            self.notes += blocks
        elif group.place is Place.MARGIN:
            self.margins += blocks
        elif group.place is Place.BOX:
            outer.story.anchor(blocks)
        elif group.place is Place.LABEL and blocks:
            self._labels[outer.story] = _label(blocks[0].text)

    def _finish(self, group: Group) -> list[Block]:
        return group.story.finish(group.style, self._labels.pop(group.story, ""))


def _label(shown: str) -> str:
    """A list item's number comes spelled out. A bullet is any sign, or Word's letter o."""
    return shown if shown != "o" and any(map(str.isalnum, shown)) else BULLET
