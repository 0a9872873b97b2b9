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
            "textrank",
            Message("Most connected sentences (TextRank)"),
            Message("For articles and reports that keep coming back to their main points."),
        ),
        Method(
            "lead",
            Message("The opening (Lead)"),
            Message("For news, which puts what matters first."),
        ),
    )
}
