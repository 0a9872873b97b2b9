"""What the sentence network is told about each row.

A name's first word is its group, by which `reasons` explains a score.
"""

import numpy as np

from engine.arrays import Floats
from engine.methods.auto.evidence import Evidence
from engine.methods.auto.knowledge import APPEAL, COMMONNESS, CUE, HEADING_CUE, Known
from engine.methods.auto.network import Features

LEARNED_CUES = ("work", "authors", "aim", "finding", "emphasis", "aside", "personal", "speech")
PADDING = 6  # words added to a sentence's length, so that a mean over a short one says less
OPENING = 80  # words
ELEVEN_ROWS = np.hanning(13)[1:-1]


def sentence_features(evidence: Evidence, known: Known) -> Features:
    return {
        **_position(evidence),
        **_form(evidence),
        **_content(evidence, known),
        **_wording(evidence, known),
        **genre_features(evidence, known),
    }


def genre_features(evidence: Evidence, known: Known) -> Features:
    """Measures of the whole text, which tell news from papers and talk from prose."""
    document, section, paragraph, _ = evidence.layout
    rows, words = len(evidence), len(evidence.words.runs.values)
    return {
        "text length": np.log(words / (document.part[-1] + 1)),
        "text sentence length": np.log(words / rows),
        "text paragraph length": min(np.log(rows / (paragraph.part[-1] + 1)), 2),
        "text sections": np.log((section.part[-1] + 1) / (document.part[-1] + 1)),
        "text quotes": np.mean(evidence.punctuation.counts["quote"] > 0),
        "text brackets": np.mean(evidence.punctuation.counts["bracket"] > 0),
        "text questions": np.sqrt(np.mean(evidence.punctuation.counts["question"] > 0)),
        "text personal": np.mean(evidence.cues["personal"] > 0),
        "text speech": np.sqrt(np.mean(evidence.cues["speech"] > 0)),
        "text known": known.applies,
    }


def standardised(values: Floats) -> Floats:
    """Each row of a table in standard deviations from its mean."""
    centred = values - values.mean(axis=-1, keepdims=True)
    return centred / np.sqrt(np.square(centred).mean(axis=-1, keepdims=True) + 1e-6)


def _position(evidence: Evidence) -> Features:
    document, section, paragraph, _ = evidence.layout
    after = document.words - document.words_before - evidence.sizes
    return {
        "place rows before": np.log1p(document.rows_before),
        "place first": 1 / (1 + document.rows_before),
        "place words before": np.log(20 + document.words_before),
        "place words after": np.log(20 + after),
        "place share": document.words_before / document.words,
        "place of section": (document.words_before - section.words_before) / document.words,
        "place section size": np.log(section.words / document.words),
        "section first": 1 / (1 + section.rows_before),
        "section rows before": np.log1p(section.rows_before),
        "place in section": section.words_before / section.words,
        "place rows after in section": np.log1p(section.rows_after),
        "paragraph first": 1 / (1 + paragraph.rows_before),
        "place last in paragraph": 1 / (1 + paragraph.rows_after),
        "place paragraph size": np.log(np.minimum(paragraph.words, 300)),
    }


def _form(evidence: Evidence) -> Features:
    words, (marks, endings) = evidence.words, evidence.punctuation
    padded = evidence.sizes + PADDING
    starts = words.runs.bounds[:-1]
    capitals = np.add.reduceat(evidence.capitals, starts, dtype=np.int32)
    terms, numbers = words.row_sums([words.is_term, evidence.numbers])
    shares = np.array([terms, numbers, capitals - evidence.capitals[starts]]) / padded
    relative = standardised(shares)
    return {
        "form length": np.log(evidence.sizes),
        "form relative length": standardised(np.log(evidence.sizes)),
        "form terms": relative[0],
        "figures share": shares[1],
        "figures relative": relative[1],
        "figures amounts": np.minimum(marks["currency"] + marks["percent"], 2),
        "names relative": relative[2],
        "form capital": evidence.capitals[starts] - evidence.capitals[starts].mean(),
        "form full stop": endings["stop"] - endings["stop"].mean(),
        **{f"form {mark}": marks[mark] / padded for mark in ("comma", "bracket", "symbol")},
        **{
            f"form {mark}": marks[mark] > 0
            for mark in ("colon", "semicolon", "question", "exclamation", "quote")
        },
    }


def _content(evidence: Evidence, known: Known) -> Features:
    """How much of what the text dwells on a row holds, and whether it is the first to."""
    words, pairs, document = evidence.words, evidence.pairs, evidence.layout.document
    frequency = (evidence.log_counts(words.counts) - np.log(2)).clip(0) * words.is_term
    weight = frequency / (1 + known.words[COMMONNESS])
    opening, ending = words.unit_sums(
        [document.words_before < OPENING, document.words - document.words_before < 3 * OPENING]
    )
    pair_terms = words.is_term[pairs.left] + words.is_term[pairs.right]
    repeated = evidence.log_counts(pairs.counts) - np.log(2)
    by_word = {
        "topic frequency": frequency,
        "topic peak": np.square(frequency),
        "topic weight": weight,
        "topic spread": (evidence.spread - np.float32(np.log(2))) * words.is_term,
        "topic strays": (words.counts == 1) * words.is_term,
        "topic opening": np.minimum(opening, 1) * frequency,
        "topic ending": np.minimum(ending, 1) * frequency,
        "title words": evidence.in_title,
        "title heading words": np.minimum(evidence.heading_words.counts, 1) * words.is_term,
    }
    by_pair = {
        "phrases of terms": repeated * (pair_terms == 2),
        "phrases of any words": np.minimum(repeated, 1) * (pair_terms > 0),
    }
    sums = {
        **dict(zip(by_word, words.row_sums(list(by_word.values())), strict=True)),
        **dict(zip(by_pair, pairs.row_sums(list(by_pair.values())), strict=True)),
        "introduces words": words.introduced(frequency),
        "introduces main words": words.introduced(np.square(weight)),
        "introduces phrases": pairs.introduced(repeated * pair_terms),
    }
    means = standardised(np.array(list(sums.values()), np.float32) / (evidence.sizes + PADDING))
    features = dict(zip(sums, means, strict=True))
    return features | _surroundings(features)


def _surroundings(features: dict[str, Floats]) -> dict[str, Floats]:
    """A few of the features again, for the row before, the row after and the passage around."""
    found = {}
    for name in ("topic weight", "introduces words", "phrases of any words"):
        padded = np.concatenate((np.zeros(5), features[name], np.zeros(5)))
        found[f"passage before {name}"] = padded[4:-6]
        found[f"passage after {name}"] = padded[6:-4]
        found[f"passage around {name}"] = np.convolve(padded, ELEVEN_ROWS, "valid")
    return found


def _wording(evidence: Evidence, known: Known) -> Features:
    words, padded = evidence.words, evidence.sizes + PADDING
    cue, appeal, commonness = words.row_sums(
        [known.words[CUE], known.words[APPEAL], known.words[COMMONNESS] * words.is_term]
    )
    pair_cue, pair_appeal = evidence.pairs.row_sums([known.pairs[CUE], known.pairs[APPEAL]])
    means = np.array([cue, appeal, commonness, pair_cue, pair_appeal]) / padded
    means -= means.mean(axis=1, keepdims=True)
    names = ("cue", "appeal", "commonness", "pair cue", "pair appeal")
    heading_cue, heading_size = evidence.heading_sums(
        [known.words[HEADING_CUE], np.ones(words.size)]
    )
    sums_up = evidence.heading_cues["overview"] + evidence.heading_cues["closing"]
    return {
        **{f"wording {name}": mean for name, mean in zip(names, means, strict=True)},
        **{f"wording {kind}": np.minimum(evidence.cues[kind], 2) for kind in LEARNED_CUES},
        "wording first word": known.words[CUE][words.runs.values[words.runs.bounds[:-1]]],
        "heading cue": heading_cue / np.maximum(heading_size, 1),
        "heading sums up": sums_up > 0,
    }
