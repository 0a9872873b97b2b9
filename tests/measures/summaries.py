"""Summaries with exactly the picks that a test wants."""

import random
from dataclasses import replace

import numpy as np

from engine.document import Block, Document
from engine.pipeline import summarize
from engine.progress import Progress
from engine.settings import Reading, Settings


def document_of(blocks):
    return Document(tuple(Block(one) if isinstance(one, str) else one for one in blocks))


def summary_of(blocks, picks=None, language="en", **settings):
    """Ranked in document order. A block is a sentence, as text or with its kind."""
    chosen = Settings(Reading(language), "lead", **settings)
    summary = summarize([document_of(blocks)], chosen, Progress())
    return summary if picks is None else replace(summary, picks=np.array(picks, np.int64))


def generated(seed, count=40):
    """Distinct sentences of words that are their own terms, some much commoner than others."""
    chance = random.Random(seed)
    words = [f"{a}{b}k" for a in "bdfgklmnprtv" for b in ("az", "oz", "uz", "ax", "ox")]
    weights = [1 / rank for rank in range(1, len(words) + 1)]
    drawn = (tuple(chance.choices(words, weights, k=chance.randint(2, 12))) for _ in range(count))
    return list(dict.fromkeys(drawn))


def written(sentences):
    return [" ".join(words).capitalize() + "." for words in sentences]
