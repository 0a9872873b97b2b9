"""Other summarizers behind one call: `PEERS[name](language)(text)` gives sentences, best first.

The language is its English name in lower case. Each library is imported only when it is asked for,
so that it counts toward no other's memory, and none of them reaches the network.
"""

from collections.abc import Callable
from functools import partial
from importlib import import_module
from typing import Any

Ranker = Callable[[str], list[str]]


def _sumy(module: str, name: str, language: str) -> Ranker:
    from sumy.nlp.stemmers import Stemmer
    from sumy.parsers.plaintext import PlaintextParser
    from sumy.utils import get_stop_words

    kind = getattr(import_module(f"sumy.summarizers.{module}"), f"{name}Summarizer")
    summarizer, tokenizer = kind(Stemmer(language)), _sumy_tokenizer(language)
    summarizer.stop_words = summarizer.null_words = _sumy_stop_words(get_stop_words, language)
    summarizer.bonus_words = PlaintextParser.SIGNIFICANT_WORDS
    summarizer.stigma_words = PlaintextParser.STIGMA_WORDS

    def rank(text: str) -> list[str]:
        best_first: list[str] = []

        def keep_order(rated: list[Any]) -> list[Any]:
            best_first.extend(str(one.sentence) for one in rated)
            return rated

        summarizer(PlaintextParser.from_string(text, tokenizer).document, keep_order)
        return best_first

    return rank


def _sumy_stop_words(of_language: Callable[[str], frozenset[str]], language: str) -> frozenset[str]:
    try:
        return of_language(language)
    except LookupError:  # sumy has no Russian list
        return frozenset(import_module(f"tldry.stopwords.{language}").stopwords)


def _sumy_tokenizer(language: str) -> Any:
    """sumy's own tokenizer, over Punkt models that need no download."""
    from nltk.tokenize import NLTKWordTokenizer
    from sumy.nlp.tokenizers import Tokenizer

    class Offline(Tokenizer):
        def _get_sentence_tokenizer(self, language: str) -> Any:
            return _punkt(language)

        def _get_word_tokenizer(self, language: str) -> Any:
            return NLTKWordTokenizer()

    return Offline(language)


def _punkt(language: str) -> Any:
    import punkt
    from nltk.tokenize.punkt import PunktParameters, PunktSentenceTokenizer

    model, parameters = punkt.load_model(language), PunktParameters()
    for table in ("abbrev_types", "collocations", "sent_starters", "ortho_context"):
        getattr(parameters, table).update(getattr(model, table))
    return PunktSentenceTokenizer(parameters)


def _summa(language: str) -> Ranker:
    from summa.summarizer import summarize

    def rank(text: str) -> list[str]:
        scored = summarize(text, ratio=1, language=language, split=True, scores=True)
        return _best_first([one[0] for one in scored], [one[1] for one in scored])

    return rank


def _tldry(language: str) -> Ranker:
    from tldry import TLDRy

    summarizer = TLDRy(language)
    return lambda text: summarizer.summarize(text, topn=len(text))


def _lexrank(language: str) -> Ranker:
    from lexrank import STOPWORDS, LexRank

    splitter = _punkt(language)
    stop_words = STOPWORDS.get({"english": "en", "russian": "ru"}.get(language), set())

    def rank(text: str) -> list[str]:
        sentences = splitter.tokenize(text)
        model = LexRank([[sentence] for sentence in sentences], stop_words)
        return _best_first(sentences, model.rank_sentences(sentences, threshold=0.1))

    return rank


def _lede(language: str) -> Ranker:
    """The steps of `lede.summarize`, which keeps its order to itself."""
    from lede import tfidf

    def rank(text: str) -> list[str]:
        sentences = tfidf.split_sentences(tfidf._separate_heading_lines(text))
        scores = tfidf._composite_score_default(sentences, tfidf._build_section_map(sentences))
        return _best_first(sentences, scores)

    return rank


def _best_first(sentences: list[str], scores: Any) -> list[str]:
    return [sentences[index] for index in sorted(range(len(sentences)), key=lambda i: -scores[i])]


PEERS: dict[str, Callable[[str], Ranker]] = {
    "lede": _lede,
    "tldry": _tldry,
    "summa TextRank": _summa,
    "lexrank": _lexrank,
    "sumy TextRank": partial(_sumy, "text_rank", "TextRank"),
    "sumy LexRank": partial(_sumy, "lex_rank", "LexRank"),
    "sumy Lsa": partial(_sumy, "lsa", "Lsa"),
    "sumy SumBasic": partial(_sumy, "sum_basic", "SumBasic"),
    "sumy Luhn": partial(_sumy, "luhn", "Luhn"),
    "sumy Edmundson": partial(_sumy, "edmundson", "Edmundson"),
    "sumy KL": partial(_sumy, "kl", "KL"),
}
