"""The table of methods. Each module has `rank(analysis, progress)`, and loads on first use."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from importlib import import_module
from typing import TYPE_CHECKING

from engine.messages import Message, SkimlightError

if TYPE_CHECKING:
    from engine.analysis import Analysis
    from engine.progress import Progress
    from engine.ranking import Ranking
    from engine.text.languages import Language


@dataclass(frozen=True)
class Method:
    """`name` is in plain words, and `use` is one sentence on when to choose it."""

    id: str
    name: Message
    use: Message
    english_only: bool = False

    def refusal(self, languages: Iterable[Language]) -> SkimlightError | None:
        """Why the method cannot serve documents in these languages, if it cannot."""
        other = next((language for language in languages if language.code != "en"), None)
        if not self.english_only or other is None:
            return None
        return SkimlightError(
            Message(
                "“{method}” needs an English dictionary, and so English text.", method=self.name
            ),
            Message(
                "This text's language is {language}: choose another method.", language=other.name
            ),
        )

    def rank(self, analysis: Analysis, progress: Progress) -> Ranking:
        if refusal := self.refusal(analysis.languages):
            raise refusal
        progress.begin(Message("Ranking the sentences…"))
        module = import_module(f"{__name__}.{self.id.replace('-', '_')}")
        ranking: Ranking = module.rank(analysis, progress)
        return ranking


METHODS = {
    method.id: method
    for method in (
        Method(
            "auto",
            Message("Automatic"),
            Message("For any text: picks what a person's summary would most likely hold."),
        ),
        Method(
            "textrank",
            Message("Most connected sentences (TextRank)"),
            Message("For articles and reports that keep coming back to their main points."),
        ),
        Method(
            "bm25",
            Message("Shared rare phrases (BM25)"),
            Message("For technical texts, where an unusual phrase says more than a common one."),
        ),
        Method(
            "lcs",
            Message("Longest shared phrases (LCS)"),
            Message("For texts that repeat their key names and formulas word for word."),
        ),
        Method(
            "pagerank",
            Message("Best linked sentences (PageRank)"),
            Message("For reports and transcripts, when long and full sentences are welcome."),
        ),
        Method(
            "lexrank",
            Message("Most typical sentences (LexRank)"),
            Message("For several texts on one subject, to find what they have in common."),
        ),
        Method(
            "groups",
            Message("One from each topic (Groups)"),
            Message("For texts on several subjects, so that none is left out."),
        ),
        Method(
            "sumbasic",
            Message("Frequent words, without repeats (SumBasic)"),
            Message("For a broad summary in short sentences, of one text or of several."),
        ),
        Method(
            "sumbasic-simple",
            Message("Frequent words (simple SumBasic)"),
            Message("For short sentences on the main subject, even if they overlap."),
        ),
        Method(
            "kl",
            Message("Closest to the whole (KL-Sum)"),
            Message("For a longer summary that gives each subject the share it has in the text."),
        ),
        Method(
            "luhn",
            Message("Clusters of key words (Luhn)"),
            Message("For technical writing with a steady vocabulary."),
        ),
        Method(
            "edmundson",
            Message("Cues, headings and position (Edmundson)"),
            Message("For well-ordered papers and reports with a title and headings."),
        ),
        Method(
            "lsa",
            Message("One from each theme (LSA)"),
            Message("For long texts that weave several themes together."),
        ),
        Method(
            "fuzzy",
            Message("Rules of thumb (Fuzzy logic)"),
            Message(
                "For articles with a title, when you want to see why each sentence was picked."
            ),
        ),
        Method(
            "fuzzy-lsa",
            Message("Rules and themes (Fuzzy logic with LSA)"),
            Message("For longer articles, to weigh the rules of thumb against the leading themes."),
        ),
        Method(
            "facts",
            Message("Dated facts first (Semantic)"),
            Message("For histories, biographies and encyclopedia articles, where dates matter."),
        ),
        Method(
            "lesk",
            Message("Richest in meaning (Lesk)"),
            Message(
                "For English essays and stories that vary their words and have no useful layout."
            ),
            english_only=True,
        ),
        Method(
            "lead",
            Message("The opening (Lead)"),
            Message("For news, which puts what matters first."),
        ),
    )
}
