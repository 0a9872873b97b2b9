"""Which sentences qualify a numbered clause, as far as their citing its number shows."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from engine.analysis import Analysis
from engine.arrays import Bools
from engine.document import HEADINGS, Kind
from engine.progress import Progress
from engine.statistics.mentions import likely_sentences, words_matching
from engine.text.number_words import CLAUSE_NUMBER, NumberWords, lowered, number_words

OPENING = 100  # characters of a sentence in which a clause's number can stand
REACH = 90  # characters around a citation in which "except" or "does not" still bears on it

Clauses = dict[tuple[int, str], list[int]]


class Qualification(NamedTuple):
    """`sentence` limits the `limited` sentences, which are in the clause with this `number`."""

    sentence: int
    number: str
    limited: list[int]


class _Patterns(NamedTuple):
    opening: re.Pattern[str]
    citation: re.Pattern[str]
    qualifier: re.Pattern[str]
    deferral: re.Pattern[str]


def qualifications(analysis: Analysis, progress: Progress) -> list[Qualification]:
    """Both "Section 8.1 does not apply to…" and the clause that "Subject to 8.2, …" points to.

    Of that clause it gives the opening, unless one of its sentences cites back and so is the one.
    """
    citations = list(_citations(analysis, progress))
    clauses, number_of = _clauses(analysis, progress) if citations else ({}, {})
    limits = {(sentence, number) for sentence, number, defers in citations if not defers}
    found = []
    for sentence, number, defers in progress.over(citations):
        cited = clauses.get((int(analysis.document_of[sentence]), number), [])
        own = number_of.get(sentence, number)
        if cited and not defers:
            found.append(Qualification(sentence, number, cited))
        elif cited and sentence not in cited and not any((one, own) in limits for one in cited):
            first = max(cited[:2], key=lambda one: analysis.all_lengths[one])  # past a run-in title
            found.append(Qualification(first, own, [sentence]))
    return found


def _citations(analysis: Analysis, progress: Progress) -> Iterator[tuple[int, str, bool]]:
    """A sentence, a number that it cites, and whether it gives way to that clause or limits it."""
    for sentence, language in likely_sentences(analysis, _signs, progress):
        patterns = _patterns(number_words(language.code))
        text = analysis.text_of(sentence)
        own = _own_number(text, patterns)
        text = lowered(text)
        for match in patterns.citation.finditer(text, own.end() if own else 0):
            near = max(0, match.start() - REACH)
            defers = bool(patterns.deferral.search(text, near, match.start()))
            qualifies = patterns.qualifier.search(text, near, match.end() + REACH)
            if (defers or qualifies) and not match["statute"]:
                for number in re.findall(rf"(?<![(\d]){CLAUSE_NUMBER}", match[0]):
                    yield sentence, number, defers


def _clauses(analysis: Analysis, progress: Progress) -> tuple[Clauses, dict[int, str]]:
    """The body sentences by document and number, where 8 includes 8.1; and each one's number."""
    clauses: Clauses = defaultdict(list)
    number_of = {}
    current: dict[int, str] = {}
    patterns = [_patterns(number_words(language.code)) for language in analysis.languages]
    spans, kinds = analysis.sentences.spans, analysis.sentences.kinds
    first_spans = spans.values[spans.bounds[:-1]].tolist()
    for index, document in enumerate(progress.over(analysis.document_of.tolist())):
        (start, end), kind = first_spans[index], kinds[index]
        if kind is not Kind.BODY and kind not in HEADINGS:
            continue
        opening = analysis.documents[document].text[start : min(end, start + OPENING)]
        if own := _own_number(opening, patterns[document]):
            current[document] = own["number"]
        elif kind in HEADINGS:
            current.pop(document, None)
        if kind is Kind.BODY and document in current:
            number_of[index] = current[document]
            parts = current[document].split(".")
            for depth in range(len(parts)):
                clauses[document, ".".join(parts[: depth + 1])].append(index)
    return clauses, number_of


def _own_number(text: str, patterns: _Patterns) -> re.Match[str] | None:
    """The "8.1" of "8.1 Fees" or "Section 8.1. Fees", but not of "Section 8.1 does not apply"."""
    match = patterns.opening.match(lowered(text[:OPENING]))
    return match if match and not text[match.end() : match.end() + 1].islower() else None


def _signs(analysis: Analysis, words: NumberWords, progress: Progress) -> Bools:
    return words_matching(analysis, r"\d.*", progress)


@cache
def _patterns(words: NumberWords) -> _Patterns:
    labels, endings = words["clause_labels"], words["clause_endings"]
    number = r"(?P<number>\d{1,3}+(?>(?:\.\d{1,3}+){0,5}))"
    title = r"(?(label)(?:\s\([^)]*\))?)"
    return _Patterns(
        re.compile(rf"(?P<label>{labels}\s*)?{number}(?:-{endings}(?=\.))?{title}[.):]?(?:\s+|$)"),
        re.compile(rf"{words.pointer(labels, endings)}(?P<statute>\s{words['statutes']}\b)?"),
        re.compile(rf"\b{words['qualifiers']}\b"),
        re.compile(rf"\b{words['deferrals']}\s$"),
    )
