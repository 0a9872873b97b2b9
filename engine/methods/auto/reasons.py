"""Say in plain words what raised or lowered each row."""

from collections import defaultdict

import numpy as np

from engine.arrays import Bools, Floats
from engine.messages import Message
from engine.methods.auto.evidence import Evidence
from engine.methods.auto.judgement import Judgement
from engine.methods.auto.model import Forecast
from engine.methods.auto.order import Picking
from engine.ranking import Contribution


def explain(
    evidence: Evidence, forecast: Forecast, judgement: Judgement, picking: Picking, repeats: Bools
) -> tuple[Contribution, ...]:
    """A reason that applies to no row is left out."""
    reasons = [
        (Message("holds words that a summary needs"), picking.at_first),
        (Message("adds to the better sentences"), picking.when_picked * ~repeats),
        *_learned(evidence, forecast),
        (Message("comes early in a short text"), judgement.opening),
        (Message("belongs to the author's own summary"), judgement.overview),
        (Message("states a duty"), judgement.duty),
        (Message("is about payment"), judgement.payment),
        (Message("is about liability"), judgement.liability),
        (Message("gives a financial figure"), judgement.amounts),
        (Message("belongs to the acknowledgments"), judgement.thanks),
        (Message("only defines a term"), judgement.definition),
        (Message("mostly refers to other clauses"), judgement.cross_references),
        (Message("is not a full statement"), judgement.fragment),
        (Message("nearly repeats a better sentence"), -1.0 * repeats),
    ]
    return tuple(Contribution(name, values) for name, values in reasons if values.any())


def _learned(evidence: Evidence, forecast: Forecast) -> list[tuple[Message, Floats]]:
    """The sentence network's reasons, by group of features.

    One that states a fact is given only where the fact holds and it raised the row.
    """
    parts: dict[str, Floats] = defaultdict(lambda: np.zeros(len(evidence), np.float32))
    for name, part in forecast.parts.items():
        parts[name.partition(" ")[0]] += part
    features, layout = forecast.features, evidence.layout
    opens_section = (layout.section.rows_before == 0) & (layout.headings >= 0)
    opens_paragraph = (layout.paragraph.rows_before == 0) & (layout.paragraph.rows_after > 0)
    facts = [
        (Message("introduces the main topic"), "introduces", features["introduces main words"] > 0),
        (Message("uses the text's main words"), "topic", features["topic weight"] > 0),
        (Message("echoes the title"), "title", features["title words"] > 0),
        (Message("has phrases that recur"), "phrases", features["phrases of any words"] > 0),
        (Message("opens its section"), "section", opens_section),
        (Message("opens its paragraph"), "paragraph", opens_paragraph),
        (Message("has figures"), "figures", features["figures share"] > 0),
    ]
    return [
        *((name, np.maximum(parts[group], 0) * holds) for name, group, holds in facts),
        (Message("is well placed in the text"), parts["place"] + parts["heading"]),
        (Message("stands in an important passage"), parts["passage"]),
        (Message("is worded like a main point"), parts["wording"] + parts["form"]),
    ]
