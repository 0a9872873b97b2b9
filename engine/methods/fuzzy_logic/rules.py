"""The rule bases.

In each, one feature is a ladder from unimportant to important, so some rule fires for every input.
The other rules only ever raise a sentence. A second way to be unimportant or average would pull
against them, and a feature's rise could then lower the score.
"""

from engine.messages import Message
from engine.methods.fuzzy_logic.inference import Rule

FEATURES = ("title", "length", "position", "numbers", "weight", "similarity", "thematic", "names")

SENTENCE_RULES = (
    Rule({"similarity": "low"}, "unimportant", Message("rule: unlike the rest, so unimportant")),
    Rule({"similarity": "medium"}, "average", Message("rule: somewhat like the rest, so average")),
    Rule({"similarity": "high"}, "important", Message("rule: much like the rest, so important")),
    Rule(
        {"title": "not low", "position": "high", "length": "not low"},
        "important",
        Message("rule: opens a paragraph with words of the title, so important"),
    ),
    Rule(
        {"thematic": "high", "weight": "not low"},
        "important",
        Message("rule: both common and distinctive words, so important"),
    ),
    Rule(
        {"numbers": "not low", "thematic": "not low", "length": "not low"},
        "important",
        Message("rule: figures about the main subject, so important"),
    ),
    Rule(
        {"names": "not low", "thematic": "not low", "position": "high", "weight": "not low"},
        "important",
        Message("rule: opens a paragraph with names and the main subject, so important"),
    ),
    Rule(
        dict.fromkeys(FEATURES, "high"),
        "important",
        Message("rule: high in everything, so important"),
    ),
)

FACT_RULES = (
    Rule({"match": "low"}, "unimportant", Message("rule: few key words, so unimportant")),
    Rule({"match": "medium"}, "average", Message("rule: some key words, so average")),
    Rule({"match": "high"}, "important", Message("rule: many key words, so important")),
    Rule(
        {"match": "not low", "length": "high"},
        "important",
        Message("rule: long and with key words, so important"),
    ),
)
