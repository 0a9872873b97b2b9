"""What the exports say, whatever their format: the summary, or the whole text with highlights."""

from collections import defaultdict
from collections.abc import Iterator

from engine.document import HEADINGS, Block, Document, Kind, Span
from engine.measures import MEASURES, Better
from engine.messages import Message
from engine.names import source_names
from engine.progress import Progress
from engine.writers.export import Export, Layout
from engine.writers.outline import Heading, Part, Passage, outline
from engine.writers.paragraphs import Look, Paragraph, Role, Run

ROLES = {Kind.BODY: Role.BODY, Kind.CODE: Role.CODE} | dict.fromkeys(HEADINGS, Role.HEADING)
DIRECTIONS = {
    Better.HIGHER: Message("Higher is better."),
    Better.LOWER: Message("Lower is better."),
    Better.NEITHER: Message("Neither way is better."),
}


def names(export: Export) -> list[str]:
    """What to call each document, in the reader's language."""
    found = source_names(export.summary.analysis.documents)
    return [export.translate(name) if isinstance(name, Message) else name for name in found]


def title(export: Export) -> str:
    """The name of the export itself, for a browser's tab."""
    return Paragraph.of(Role.HEADING, Run(", ".join(names(export)[:3]))).text


def summary_paragraphs(
    export: Export, progress: Progress, name_lone_source: bool = True
) -> Iterator[Paragraph]:
    """Several sources each head their part; a lone one is named at the end."""
    analysis, sources = export.summary.analysis, names(export)
    several = len(sources) > 1
    for entry in outline(export.summary, progress):
        match entry:
            case Part(document) if several:
                yield Paragraph.of(Role.HEADING, Run(sources[document]), level=1)
            case Heading(_, depth, text):
                yield Paragraph.of(Role.HEADING, Run(text), level=depth + several)
            case Passage():
                yield from _passage(export, entry)
    if name_lone_source and not several and analysis.documents[0].source not in ("", "-"):
        source = Message("Source: {name}", name=sources[0])
        yield Paragraph.of(Role.ASIDE, Run(export.translate(source)))
    yield from _measures(export)


def highlighted_paragraphs(export: Export, progress: Progress) -> Iterator[Paragraph]:
    """Every block of every document, with what is set aside dimmed as it is in the window."""
    documents = export.summary.analysis.documents
    several = len(documents) > 1
    picked = picked_spans(export)
    for index, (document, source) in enumerate(zip(documents, names(export), strict=True)):
        if several:
            yield Paragraph.of(Role.HEADING, Run(source), level=1)
        marked = _by_block(document, picked[index])
        above = several + any(block.kind is Kind.TITLE for block in document.blocks)
        for number, block in enumerate(progress.over(document.blocks)):
            level = several + 1 if block.kind is Kind.TITLE else above + max(block.level, 1)
            if block.text.strip():
                role = ROLES.get(block.kind, Role.ASIDE)
                yield Paragraph.of(role, *_runs(block, marked[number]), level=level)
    yield from _measures(export)


def picked_spans(export: Export) -> list[list[tuple[Span, ...]]]:
    """By document: the spans of each of its picks."""
    analysis = export.summary.analysis
    spans: list[list[tuple[Span, ...]]] = [[] for _ in analysis.documents]
    for pick in export.summary.picks.tolist():
        spans[analysis.document_of[pick]].append(analysis.sentences[pick].spans)
    return spans


def _passage(export: Export, passage: Passage) -> Iterator[Paragraph]:
    texts = [export.summary.analysis.text_of(sentence) for sentence in passage.sentences]
    page = export.translate(Message("(p. {page})", page=passage.page)) if passage.page else ""
    citation = Run(page and f" {page}", Look.QUIET)
    speaker = Run(passage.speaker and f"{passage.speaker}: ", Look.QUIET)
    if export.layout is Layout.BULLETS:
        for text in texts:
            yield Paragraph.of(Role.BULLET, speaker, Run(text.removeprefix("• ")), citation)
    else:
        joined = "".join(text if _ends_unspaced(text) else f"{text} " for text in texts)
        yield Paragraph.of(Role.BODY, speaker, Run(joined.rstrip()), citation)


def _ends_unspaced(text: str) -> bool:
    """Chinese and Japanese put no space after their full-width stops."""
    return text.endswith(tuple("。．！？」』）"))


def _by_block(document: Document, picks: list[tuple[Span, ...]]) -> dict[int, list[Span]]:
    spans = defaultdict(list)
    for start, end in sorted(span for pick in picks for span in pick):
        block, position = document.locate(start)
        spans[block].append((position, position + end - start))
    return spans


def _runs(block: Block, marked: list[Span]) -> Iterator[Run]:
    position = 0
    for start, end in marked:
        yield Run(block.text[position:start])
        yield Run(block.text[start:end], Look.MARKED)
        position = end
    yield Run(block.text[position:])


def _measures(export: Export) -> Iterator[Paragraph]:
    say = export.translate
    if export.measures:
        yield Paragraph.of(Role.HEADING, Run(say(Message("Measures"))), level=1)
    for id, value in export.measures.items():
        measure = MEASURES[id]
        figure = export.localized(f"{value:.1%}" if measure.percentage else f"{value:.3f}")
        meaning = f" {say(measure.meaning)} {say(DIRECTIONS[measure.better])}"
        yield Paragraph.of(
            Role.BULLET, Run(f"{say(measure.name)}: {figure}."), Run(meaning, Look.QUIET)
        )
