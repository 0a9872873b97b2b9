"""A few phrases that say what a text is about: its names, and nouns with what qualifies them."""

from collections import Counter, defaultdict
from math import ceil, sqrt
from typing import NamedTuple

from engine.analysis import Analysis
from engine.progress import Progress
from engine.text.noun_phrases import NounPhrase, noun_phrases
from engine.text.nouns import Role, grammar_of
from engine.text.tagging import tagged
from engine.text.terms import term_rule

MOST = 40
SAMPLE = 20_000  # words; what a longer text is about shows in sentences from all over it
LONGEST_SENTENCE = 20_000  # characters
EACH_MORE_WORD, NAME, IN_HEADING = 0.9, 1.3, 1.6
PART_OF_NAME, PART_OF_PHRASE, SAID_ONCE = 0.25, 0.8, 0.3
FAINTEST = 0.3
KINDRED = 6  # letters; "Russia" and "Russian" are one topic, though they are two terms
PLAIN_VOTES = 6


class Topic(NamedTuple):
    spelling: str
    terms: tuple[int, ...]


def key_phrases(analysis: Analysis, most: int, progress: Progress) -> list[str]:
    return [topic.spelling for topic in analysis.derived(topics, progress)[:most]]


def topics(analysis: Analysis, progress: Progress) -> list[Topic]:
    """Best first. No two share a term, or are parts of one name."""
    uses, vocabulary = _uses(analysis, progress), analysis.vocabulary
    headings = analysis.terms_in(analysis.all_words.take(analysis.headings))
    headed = {vocabulary.terms[term] for term in set(headings.values.tolist())}
    scores = {
        terms: _score(uses[terms]) * (IN_HEADING if headed.issuperset(terms) else 1)
        for terms in progress.over(uses)
        if all(term in vocabulary.term_ids for term in terms)
    }
    found: list[Topic] = []
    taken: set[str] = set()
    for terms in sorted(scores, key=lambda terms: -scores[terms]):
        if len(found) == MOST or scores[terms] < FAINTEST:
            break
        if not any(_are_kindred(term, other) for term in terms for other in taken):
            ids = tuple(vocabulary.term_ids[term] for term in terms)
            found.append(Topic(_spelling(uses[terms]), ids))
            taken.update(terms, *(use.full_name for use in uses[terms]))
    return found


def _uses(analysis: Analysis, progress: Progress) -> dict[tuple[str, ...], list[NounPhrase]]:
    lines = defaultdict(list)
    sample = analysis.candidates[:: ceil(analysis.lengths.sum() / SAMPLE)]
    for sentence in progress.over(sample.tolist()):
        language = analysis.languages[analysis.document_of[sentence]]
        lines[language].append(analysis.text_of(sentence)[:LONGEST_SENTENCE])
    uses = defaultdict(list)
    for language, own in lines.items():
        grammar, rule = grammar_of(language), term_rule(language, analysis.reading.synonyms)
        for phrase in noun_phrases(tagged("\n".join(own), grammar, rule, progress), grammar):
            progress.check()
            uses[phrase.terms].append(phrase)
    return uses


def _score(uses: list[NounPhrase]) -> float:
    """How often it is said, times how telling its words are and how many."""
    weights = [word.weight for word in uses[0].words if word.term]
    weight = sqrt(max(weights) * min(weights))
    if 2 * sum(use.is_name for use in uses) > len(uses):
        weight = NAME * sqrt(weight)
    said = sum(map(_share, uses)) if len(uses) > 1 else _share_of_one(uses[0])
    return said * weight * (1 + EACH_MORE_WORD * min(len(weights) - 1, 2))


def _share(use: NounPhrase) -> float:
    return 1 if use.whole else PART_OF_NAME if use.is_name else PART_OF_PHRASE


def _share_of_one(use: NounPhrase) -> float:
    """Words that meet only once may do so by chance, unless they are one name or one phrase."""
    is_simple = not any(word.role in (Role.LINK, Role.NAME) for word in use.words)
    return SAID_ONCE * use.whole * (2 if use.is_name else is_simple)


def _are_kindred(term: str, other: str) -> bool:
    short, long = sorted((term, other), key=len)
    return short == long or (len(short) >= KINDRED and long[:-2] in (short, short[:-1]))


def _spelling(uses: list[NounPhrase]) -> str:
    """The commonest, uninflected if the text has that, and with no capital that is not its own."""
    is_lower = any(use.words[0].spelling.islower() for use in uses)
    votes: Counter[str] = Counter()
    for use in uses:
        first, spelling = use.words[0], use.spelling
        if is_lower and first.opens and first.role is not Role.NAME:
            spelling = spelling[0].lower() + spelling[1:]
        votes[spelling] += PLAIN_VOTES if use.plain else 1
    return max(votes, key=lambda spelling: (votes[spelling], -len(spelling)))
