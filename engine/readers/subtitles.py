"""SubRip and WebVTT subtitles, joined back into the speech that the cues cut up."""

import html
import re
from collections.abc import Iterator
from typing import NamedTuple

from engine.document import Block, Document, Kind
from engine.progress import Progress
from engine.readers.decoding import decode
from engine.readers.finishing import finished
from engine.readers.paragraphs import is_closed, paragraph_blocks
from engine.readers.source import Source

_TIME = r"(?:(\d{1,3}):)?(\d\d?):(\d\d?(?:[.,]\d{1,3})?)"
_TIMING = re.compile(rf"\s*+{_TIME}\s*+-->\s*+{_TIME}")
_VOICE = re.compile(r"<v(?:\.[^\s<>]*+)?\s([^<>]+)>")
_MARKUP = re.compile(r"<rt>[^<>]*+|</?[a-zA-Z\d][^<>]*>|\{\\[^{}]*\}")
_SPACING = re.compile(r"\\[hN]")  # left by conversion from SubStation files
_NAME = re.compile(r"([^\W\d_][^:.!?,]{0,40}): +(?=\S)")
_NEW_SPEAKER = re.compile(r"(?:[-–—]|>>+) *(?=[^\d\s])")
_SOUND = re.compile(r"\[[^\[\]]*\]|\([^()]*\)|[♪♫ ]+")
_CREDIT = re.compile(
    r"www\.|https?://|\.(?:com|org|net|ru)\b|subtit|sous-titr|untertitel|субтитр|sync|caption",
    re.IGNORECASE,
)
_CREDIT_CUES = 2
_PAUSE_SECONDS = 2.0
_ROLL_SECONDS = 0.5
_PARAGRAPH_LINES = 12


class _Cue(NamedTuple):
    start: float
    end: float
    lines: list[str]


class _Line(NamedTuple):
    text: str
    voice: str
    pause: float
    cue: int


def read(source: Source, progress: Progress) -> Document:
    lines = list(_lines(decode(source), progress))
    blocks: list[Block] = []
    sounds: list[Block] = []
    said: list[str] = []
    voice = ""
    for line in progress.over(lines):
        if _SOUND.fullmatch(line.text) or _is_credit(line, lines[-1].cue):
            sounds += paragraph_blocks(Block(line.text, Kind.FURNITURE))
            continue
        dash = _NEW_SPEAKER.match(line.text)
        text = line.text[dash.end() :] if dash else line.text
        if new_voice := line.voice not in ("", voice):
            voice, text = line.voice, f"{line.voice}: {text}"
        if not said or dash or new_voice or _opens_paragraph(line, said):
            blocks += paragraph_blocks(Block(" ".join(said))) + sounds
            said, sounds = [], []
        _carry_on(said, text)
    return finished(blocks + paragraph_blocks(Block(" ".join(said))) + sounds, progress)


def _is_credit(line: _Line, last_cue: int) -> bool:
    at_an_end = line.cue <= _CREDIT_CUES or line.cue > last_cue - _CREDIT_CUES
    return at_an_end and _CREDIT.search(line.text) is not None and not is_closed(line.text)


def _opens_paragraph(line: _Line, said: list[str]) -> bool:
    rests = line.pause >= _PAUSE_SECONDS or len(said) >= _PARAGRAPH_LINES
    return rests and is_closed(said[-1]) and line.text[0].isupper()


def _carry_on(said: list[str], text: str) -> None:
    """Dots at the end of one cue and the start of the next only say that the sentence goes on."""
    if said and said[-1].endswith(("...", "…")) and text.startswith(("...", "…")):
        said[-1], text = said[-1].rstrip(".…"), text.lstrip(".… ")
    said.append(text)


def _lines(text: str, progress: Progress) -> Iterator[_Line]:
    """Automatic captions roll: a cue opens with the line that closed the cue before."""
    ended, shown = 0.0, [""]
    cues = _cues(text, progress)
    _tag_names(cues)
    for number, (start, end, raw_lines) in enumerate(progress.over(cues), 1):
        pause, ended = start - ended, end
        voice, lines = "", []
        for raw in raw_lines:
            voice = named[1].strip() if (named := _VOICE.search(raw)) else voice
            if line := " ".join(html.unescape(_SPACING.sub(" ", _MARKUP.sub("", raw))).split()):
                lines.append((line, voice))
        texts = [line for line, _ in lines]
        overlaps = (n for n in range(min(len(texts), 3), 0, -1) if shown[-n:] == texts[:n])
        rolled = next(overlaps, 0) if pause < _ROLL_SECONDS else 0
        shown = texts or shown
        for line, voice in lines[rolled:]:
            yield _Line(line, html.unescape(voice), pause, number)
            pause = 0.0


def _cues(text: str, progress: Progress) -> list[_Cue]:
    """In WebVTT an empty line ends a cue, and notes and names lie between them."""
    has_notes = text.lstrip().startswith("WEBVTT")
    cues: list[_Cue] = []
    payload: list[str] = []
    for line in progress.over(text.splitlines()):
        if "-->" in line and (timing := _TIMING.match(line)):
            if payload and payload[-1].strip().isdecimal():
                payload.pop()
            payload = []
            times = timing.groups("0")
            cues.append(_Cue(_seconds(*times[:3]), _seconds(*times[3:]), payload))
        elif line:
            payload.append(line)
        elif has_notes and payload:
            payload = []
    return cues


def _tag_names(cues: list[_Cue]) -> None:
    """Transcripts of meetings open every cue with "Name: ", where WebVTT has a tag for it."""
    named = [(cue, found) for cue in cues if cue.lines and (found := _NAME.match(cue.lines[0]))]
    if 2 * len(named) > len(cues):
        for cue, name in named:
            cue.lines[0] = f"<v {name[1]}>{cue.lines[0][name.end() :]}"


def _seconds(hours: str, minutes: str, seconds: str) -> float:
    return 3600 * int(hours) + 60 * int(minutes) + float(seconds.replace(",", "."))
