"""The table of measures. It imports without numpy; the modules beside it compute the values."""

from dataclasses import dataclass
from enum import StrEnum

from engine.messages import Message


class Better(StrEnum):
    HIGHER = "higher"
    LOWER = "lower"
    NEITHER = "neither"


class Needs(StrEnum):
    """What a measure takes besides the summary, and so which function gives it."""

    NOTHING = "nothing"  # quality.measure
    REFERENCE = "reference"  # rouge.rouge
    PICKS = "picks"  # agreement.agreement


@dataclass(frozen=True)
class Measure:
    """`meaning` is one line. The value of a `percentage` is a share: 0.2 is shown as 20%."""

    id: str
    name: Message
    meaning: Message
    better: Better = Better.HIGHER
    percentage: bool = True
    needs: Needs = Needs.NOTHING


_ALONE = (
    Measure(
        "compression",
        Message("Length (compression)"),
        Message("The summary's words as a share of the text's."),
        Better.NEITHER,
    ),
    Measure(
        "term_coverage",
        Message("Words covered"),
        Message("The share of the text's different words that the summary uses."),
    ),
    Measure(
        "retention",
        Message("Topics covered (retention)"),
        Message("The share of the text's topics that have a sentence in the summary."),
    ),
    Measure(
        "dates_and_figures",
        Message("Dates and figures kept"),
        Message("The share of the text's dates and figures that are kept; 0 if it has none."),
    ),
    Measure(
        "keyword_density",
        Message("Keyword density"),
        Message("The share of the summary's words and phrases that are keywords."),
    ),
    Measure(
        "document_keyword_density",
        Message("Keyword density of the text"),
        Message("The same share in the whole text, which a good summary exceeds."),
        Better.NEITHER,
    ),
    Measure(
        "main_topic",
        Message("Main topic"),
        Message("How closely the summary's main topic matches the text's."),
    ),
    Measure(
        "term_significance",
        Message("Emphasis (term significance)"),
        Message("How far the summary and the text give weight to the same words."),
    ),
    Measure(
        "repetition",
        Message("Repetition"),
        Message("How much each sentence of the summary resembles the one most like it."),
        Better.LOWER,
    ),
    Measure(
        "kl_divergence",
        Message("Divergence (Kullback-Leibler)"),
        Message("How far the summary's use of words is from the text's; 0 is the same."),
        Better.LOWER,
        percentage=False,
    ),
    Measure(
        "js_divergence",
        Message("Divergence (Jensen-Shannon)"),
        Message("The same distance on a scale that ends at 0.69."),
        Better.LOWER,
        percentage=False,
    ),
)

_ROUGE = {
    "rouge_1_precision": (
        Message("ROUGE-1 precision"),
        Message("The share of the summary's words that the reference has too."),
    ),
    "rouge_1_recall": (
        Message("ROUGE-1 recall"),
        Message("The share of the reference's words that the summary has too."),
    ),
    "rouge_1_f": (Message("ROUGE-1 F"), Message("Precision and recall of words, in one figure.")),
    "rouge_2_precision": (
        Message("ROUGE-2 precision"),
        Message("The share of the summary's word pairs that the reference has too."),
    ),
    "rouge_2_recall": (
        Message("ROUGE-2 recall"),
        Message("The share of the reference's word pairs that the summary has too."),
    ),
    "rouge_2_f": (
        Message("ROUGE-2 F"),
        Message("Precision and recall of word pairs, in one figure."),
    ),
    "rouge_l_precision": (
        Message("ROUGE-L precision"),
        Message("The share of the summary's words that the reference has in the same order."),
    ),
    "rouge_l_recall": (
        Message("ROUGE-L recall"),
        Message("The share of the reference's words that the summary has in the same order."),
    ),
    "rouge_l_f": (
        Message("ROUGE-L F"),
        Message("Precision and recall of words in the same order, in one figure."),
    ),
}

_PICKS = {
    "picks_precision": (
        Message("Precision"),
        Message("The share of the summary's sentences that you picked too."),
    ),
    "picks_recall": (
        Message("Recall"),
        Message("The share of your sentences that are in the summary."),
    ),
    "picks_f": (Message("F-score"), Message("Precision and recall of sentences, in one figure.")),
}

MEASURES = {
    measure.id: measure
    for measure in (
        *_ALONE,
        *(Measure(id, *words, needs=Needs.REFERENCE) for id, words in _ROUGE.items()),
        *(Measure(id, *words, needs=Needs.PICKS) for id, words in _PICKS.items()),
    )
}
