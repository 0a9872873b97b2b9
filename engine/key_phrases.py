"""A few phrases that say what a text is about, to offer as words to focus on."""

from engine.analysis import Analysis
from engine.progress import Progress
from engine.statistics.keywords import keywords

SHORTEST = 3  # characters


def key_phrases(analysis: Analysis, most: int, progress: Progress) -> list[str]:
    """The best keywords that are not mere figures, and share no term with a better one."""
    phrases: list[str] = []
    used: set[int] = set()
    for keyword in analysis.derived(keywords, progress):
        letters = sum(map(str.isalpha, keyword.spelling))
        if used.isdisjoint(keyword.terms) and (
            letters >= SHORTEST or not keyword.spelling.isascii()
        ):
            phrases.append(keyword.spelling.replace(", ", " "))
            used.update(keyword.terms)
    return phrases[:most]
