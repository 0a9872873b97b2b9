"""The whole way from files to an export, as the command line and a folder's run take it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from engine.document import Document
from engine.limits import WordCount, summarized_name
from engine.messages import Message, SkimlightError
from engine.passwords import Ask, Passwords
from engine.progress import Progress
from engine.readers import read_file, read_source
from engine.readers.source import Source
from engine.settings import Settings, Standards
from engine.work import Work, find_original, is_work, load
from engine.writers import WRITERS, Export, Layout

STANDARD_INPUT = "-"
PIPED_NAME = "Standard input"


class Result(NamedTuple):
    """`originals` are the paths of the documents, which for saved work only its file tells."""

    data: bytes
    extension: str
    notes: tuple[Message, ...]
    originals: tuple[str, ...]


@dataclass(frozen=True)
class Job:
    """How to summarize and export. It goes to other processes, so `translate` must pickle.

    Saved work keeps its own settings, except those named in `overrides`. `piped` is what the file
    called "-" holds.
    """

    settings: Settings
    format: str = "text"
    layout: Layout = Layout.PARAGRAPHS
    measures: bool = False
    reference: str = ""
    keywords: tuple[str, ...] = ()
    overrides: frozenset[str] = frozenset()
    translate: Callable[[Message], str] = str
    decimal_comma: bool = False
    password: str | None = field(default=None, repr=False)
    piped: bytes = field(default=b"", repr=False)

    def run(self, files: Sequence[str], progress: Progress, ask: Ask | None = None) -> Result:
        """One summary of all the files. `ask` is called for a password that is missing or wrong."""
        passwords = Passwords(self.password, ask)
        opened = list(self._opened(files, passwords, progress))
        work = self._joined(files, [one.summarized() for one in opened])
        writer, document = WRITERS[self.format], work.documents[work.current]
        if refusal := writer.refusal(document):
            raise refusal
        original = self._original(document) if writer.needs_original else b""
        export = self._export(work, original, progress)
        written = passwords.unlock(
            lambda password: writer.write(replace(export, password=password), progress)
        )
        return Result(
            written.data,
            writer.extension_for(document),
            (*export.summary.notes, *written.notes),
            tuple(document.source for one in opened for document in one.documents),
        )

    def _export(self, work: Work, original: bytes, progress: Progress) -> Export:
        # Only now, so that a process that just hands out jobs never loads numpy.
        from engine.pipeline import summarize

        export = Export(
            summarize(work.documents, work.settings, progress),
            work.settings.method,
            layout=self.layout,
            translate=self.translate,
            decimal_comma=self.decimal_comma,
            document=work.current,
            original=original,
        )
        return _measured(export, work, progress) if self.measures else export

    def _opened(
        self, files: Sequence[str], passwords: Passwords, progress: Progress
    ) -> Iterator[Work]:
        """Too much is refused as soon as it shows, and not once all the files are in memory."""
        count = WordCount(summarized_name(len(files)))
        for file in files:
            yield (work := self._open(file, passwords, progress))
            for document in work.summarized().documents if len(files) > 1 else ():
                count.add(document.text)

    def _open(self, file: str, passwords: Passwords, progress: Progress) -> Work:
        if is_work(file):
            return load(file, progress)
        return Work((passwords.unlock(lambda password: self._read(file, password, progress)),))

    def _read(self, file: str, password: str | None, progress: Progress) -> Document:
        if file != STANDARD_INPUT:
            return read_file(file, progress, password)
        source = Source(PIPED_NAME, self.piped, password)
        return replace(read_source(source, progress), source=file)

    def _original(self, document: Document) -> bytes:
        return self.piped if document.source == STANDARD_INPUT else find_original(document)

    def _joined(self, files: Sequence[str], works: list[Work]) -> Work:
        """The first file leads: if it is saved work, its choices hold where the job has none."""
        first = works[0]
        saved = first.settings if is_work(files[0]) else self.settings
        scope = first.settings.scope if len(works) == 1 else None
        return replace(
            first,
            documents=tuple(document for work in works for document in work.documents),
            settings=replace(saved.overridden(self.settings, self.overrides), scope=scope),
            reference=self.reference or first.reference,
            keywords=self.keywords or first.keywords,
        )


def _measured(export: Export, work: Work, progress: Progress) -> Export:
    from engine.evaluation import evaluate
    from engine.locating import sentences_at, span_indexes

    picks = sentences_at(span_indexes(export.summary.analysis, progress), work.own_picks)
    standards = Standards(work.reference, work.keywords, picks)
    return replace(export, measures=evaluate(export.summary, standards, progress))


def unexpected(name: str, error: Exception) -> SkimlightError:
    """A failure that nothing foresaw, in the form of one that was."""
    if isinstance(error, MemoryError):
        advice = Message("There is not enough memory. Close other programs, or split the file.")
    else:
        detail = f"{type(error).__name__}: {error}"[:200]
        advice = Message("This is a fault in Skimlight ({detail}).", detail=detail)
    return SkimlightError(Message("{name} could not be summarized.", name=name), advice)
