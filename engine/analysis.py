"""One analysis for every method: sentences as offsets, words as integers, one sparse matrix.

A *sentence* index counts every piece of every document. A *row* counts only the candidates: the
sentences that a method ranks, which leaves out what is set aside and what repeats.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, TypeVar

import numpy as np
from scipy.sparse import csr_array

from engine.arrays import Bools, Ints, bounds_of
from engine.document import HEADINGS, Document, Kind
from engine.limits import check_words, summarized_name
from engine.messages import Message, SkimlightError
from engine.progress import Progress
from engine.settings import Reading
from engine.text.languages import Language, detect, language_of
from engine.text.lexicon import gather_vocabulary, renumbered
from engine.text.sentence_table import Sentences
from engine.text.sentences import reading_form, split
from engine.text.terms import normal_form, term_rule
from engine.text.tokens import tokenise
from engine.text.words import STOP, Runs, Vocabulary, sentence_words

Derived = TypeVar("Derived")


@dataclass(frozen=True, eq=False)
class Analysis:
    """`document_of`, `all_words` and `all_lengths` go by sentence; `candidates` maps rows to them.

    The candidates' terms have the ids below `term_count`, in order of first appearance.
    """

    documents: tuple[Document, ...]
    languages: tuple[Language, ...]
    reading: Reading
    sentences: Sentences
    document_of: Ints
    all_words: Runs
    all_lengths: Ints
    vocabulary: Vocabulary
    term_count: int
    candidates: Ints
    repeats: Ints
    notes: tuple[Message, ...]
    _derived: dict[object, Any] = field(default_factory=dict, repr=False)

    def __len__(self) -> int:
        return len(self.candidates)

    @cached_property
    def words(self) -> Runs:
        """By row: every word, as an index into the vocabulary's spellings."""
        return self.all_words.take(self.candidates)

    @cached_property
    def lengths(self) -> Ints:
        """By row: the number of words."""
        return self.all_lengths[self.candidates]

    @cached_property
    def terms(self) -> Runs:
        """By row: the terms, in order."""
        return self.terms_in(self.words)

    @cached_property
    def term_counts(self) -> csr_array:
        """Rows by terms."""
        terms = self.terms
        counts = csr_array(
            (np.ones(len(terms.values)), terms.values, terms.bounds),
            shape=(len(self), self.term_count),
            copy=True,
        )
        counts.sum_duplicates()
        return counts

    @cached_property
    def row_documents(self) -> Ints:
        return self.document_of[self.candidates]

    @cached_property
    def row_paragraphs(self) -> Ints:
        """By row: its paragraph, counting from 0 through all the documents."""
        blocks = self.sentences.paragraphs[self.candidates]
        opens = (np.diff(blocks) != 0) | (np.diff(self.row_documents) != 0)
        return bounds_of(opens)

    @cached_property
    def headings(self) -> Ints:
        """The sentences that are titles or headings."""
        return np.flatnonzero(np.isin(self.sentences.kinds, HEADINGS))

    @cached_property
    def section_of(self) -> Ints:
        """By sentence: the nearest title or heading at or above it in its document, or -1."""
        above = np.full(len(self.sentences), -1)
        above[self.headings] = self.headings
        above = np.maximum.accumulate(above)
        return np.where((above >= 0) & (self.document_of[above] == self.document_of), above, -1)

    @cached_property
    def set_aside(self) -> Bools:
        """By sentence: whether it has no rank."""
        aside = np.ones(len(self.sentences), bool)
        aside[self.candidates] = aside[self.repeats] = False
        return aside

    @cached_property
    def set_aside_count(self) -> int:
        """How many pieces have no rank, not counting the headings, which no one would expect to."""
        return int(self.set_aside.sum() - self.set_aside[self.headings].sum())

    def terms_in(self, words: Runs) -> Runs:
        ids = self.vocabulary.term_of[words.values]
        kept = ids != STOP
        return Runs.grouped(ids[kept], words.rows[kept], len(words))

    def terms_of(self, text: str) -> list[int]:
        """The terms of some typed words, in order, with STOP for any that no document has."""
        tokens = tokenise(text, Progress())
        rules = [term_rule(one, self.reading.synonyms) for one in dict.fromkeys(self.languages)]
        found = []
        for form in tokens.forms.tolist():
            terms = [rule(normal_form(tokens.spellings[form])) for rule in rules]
            if None not in terms:
                found.append(max(self.vocabulary.term_ids.get(str(term), STOP) for term in terms))
        return found

    def text_of(self, sentence: int) -> str:
        """The reading form."""
        document = self.documents[self.document_of[sentence]]
        return reading_form(document.text, self.sentences[sentence].spans)

    def page_of(self, sentence: int) -> int | None:
        return self.documents[self.document_of[sentence]].page(self.sentences[sentence].spans[0])

    def derived(
        self, build: Callable[[Analysis, Progress], Derived], progress: Progress
    ) -> Derived:
        """`build(self, progress)`, computed once and shared by all the methods and measures."""
        if build not in self._derived:
            self._derived[build] = build(self, progress)
        result: Derived = self._derived[build]
        return result


def analyse(
    documents: Sequence[Document],
    reading: Reading,
    progress: Progress,
    previous: Sequence[Language] = (),
) -> Analysis:
    """`previous` are the documents' languages before an edit, which keeps them from flickering."""
    check_words(summarized_name(len(documents)), [document.text for document in documents])
    languages = tuple(
        language_of(reading.language)
        if reading.language
        else detect(document.text, previous[index] if index < len(previous) else None)
        for index, document in enumerate(documents)
    )
    notes = [note for document in documents for note in document.notes]
    parts, tokens = [], []
    for document, language in zip(documents, languages, strict=True):
        progress.begin(Message("Finding the sentences…"))
        sentences, remarks = split(document, language, progress)
        parts.append(sentences)
        notes += remarks
        progress.begin(Message("Finding the words…"))
        tokens.append(tokenise(document.text, progress))
    vocabulary, ids = gather_vocabulary(tokens, languages, reading.synonyms, progress)
    spans = [sentences.spans for sentences in parts]
    words, lengths = zip(*map(sentence_words, tokens, ids, spans), strict=True)
    eligible = [
        _eligible(sentences, own.sizes, reading.include_set_aside)
        for sentences, own in zip(parts, words, strict=True)
    ]
    all_words = Runs.joined(words)
    candidates, repeats = _first_and_repeated(all_words, np.concatenate(eligible), vocabulary)
    if not len(candidates):
        raise SkimlightError(
            Message("There is no text to summarize."),
            Message("Open, paste or type something with words in it."),
        )
    vocabulary, term_count = renumbered(vocabulary, all_words.take(candidates).values)
    return Analysis(
        tuple(documents),
        languages,
        reading,
        Sentences.joined(parts),
        np.repeat(np.arange(len(documents)), list(map(len, parts))),
        all_words,
        np.concatenate(lengths),
        vocabulary,
        term_count,
        candidates,
        repeats,
        tuple(dict.fromkeys(notes)),
    )


def _eligible(sentences: Sentences, sizes: Ints, include_set_aside: bool) -> Bools:
    """Body text; or everything, if asked for or if a document has no body."""
    body: Bools = (sentences.kinds == Kind.BODY) & (sizes > 0)
    return sizes > 0 if include_set_aside or not body.any() else body


def _first_and_repeated(words: Runs, eligible: Bools, vocabulary: Vocabulary) -> tuple[Ints, Ints]:
    """A repeat has the same words in the same order as an earlier sentence."""
    indexes = np.flatnonzero(eligible)
    packed, edges = vocabulary.word_of[words.values].tobytes(), words.bounds * 4
    spans = zip(edges[indexes].tolist(), edges[indexes + 1].tolist(), strict=True)
    first: dict[bytes, int] = {}
    firsts = [first.setdefault(packed[start:end], row) for row, (start, end) in enumerate(spans)]
    is_first: Bools = np.array(firsts) == np.arange(len(indexes))
    return indexes[is_first], indexes[~is_first]
