"""What a reader expects of the picks, whatever the model's exact numbers."""

import random

import numpy as np
import pytest

from engine.analysis import analyse
from engine.document import Block, Document, Kind
from engine.methods.auto.evidence import gather
from engine.progress import Progress
from engine.selection import select
from engine.settings import Length, Reading, Settings
from engine.steering import steer
from tests.methods.texts import analysed, ranked

NEWS = """\
The town of Halvik closed its harbour bridge on Monday after engineers found cracks in two piers.
Repairs to the bridge will cost 4 million euros and take until June. Gulls sat on the railings.
A free ferry will cross the harbour every twenty minutes while the bridge is closed.
"Oh dear!" said a baker. The weather was mild. Engineers blame the cracks on salt in the concrete.
Somebody had left a bicycle near the chemist's shop."""

RUSSIAN = """\
Власти Хальвика закрыли портовый мост, потому что инженеры нашли трещины в двух опорах.
Ремонт моста обойдётся в 4 млн евро. На перилах сидели чайки. Пока мост закрыт, через порт будет
ходить бесплатный паром. Инженеры объясняют трещины в опорах солью. Погода стояла тёплая."""

LEASE = """\
1. Definitions

"Premises" means the flat that the Landlord lets to the Tenant under this Lease.

"Rent" means the monthly rent that the Tenant must pay to the Landlord under this Lease.

"Term" means the period for which the Landlord lets the Premises to the Tenant.

2. Obligations

The Tenant shall pay the Rent of 900 euros on the first day of each month.

The Landlord shall keep the roof and the heating of the Premises in good repair.

The Landlord's total liability for damages shall not exceed three months of Rent.

3. General

Headings are for convenience only and have no effect on the meaning of any clause."""


def best_first(analysis):
    order = steer(analysis, ranked("auto", analysis)).order
    return [analysis.text_of(sentence) for sentence in order]


def reasons(analysis):
    return {str(name): values for name, values in ranked("auto", analysis).contributions}


def test_it_is_the_default():
    assert Settings().method == "auto"


def test_news_starts_with_its_point_and_ends_with_its_asides():
    order = best_first(analysed(NEWS))
    assert order[0].startswith("The town of Halvik")
    assert all("bridge" in text or "cracks" in text for text in order[:4])


def test_a_language_that_it_was_not_trained_on_is_ranked_as_sensibly():
    order = best_first(analysed(RUSSIAN, language="ru"))
    assert order[0].startswith("Власти")
    assert set(order[-2:]) == {"На перилах сидели чайки.", "Погода стояла тёплая."}


def test_of_two_near_repeats_one_goes_far_down_even_across_documents():
    retold = (
        "On Monday the town of Halvik closed the harbour bridge after engineers found cracks in "
        "piers. Shops on the north bank expect to lose a third of their trade."
    )
    order = best_first(analysed(NEWS, retold))
    assert "closed" in order[0]
    assert not any("engineers found cracks" in text for text in order[1:6])
    assert reasons(analysed(NEWS, retold))["nearly repeats a better sentence"].sum() == -1


def test_duties_payment_and_liability_outrank_a_contracts_definitions():
    order = best_first(analysed(LEASE))
    assert all("shall" in text for text in order[:3])


def test_contract_cues_do_nothing_in_other_texts():
    found = reasons(analysed(f'{NEWS} "Pier" means a leg. Drivers must pay a fee.'))
    assert not {"states a duty", "is about payment", "only defines a term"} & found.keys()


def test_in_a_financial_report_the_results_come_before_the_courtesies():
    order = best_first(
        analysed(
            "Good morning, and thank you all for joining our call today. Our teams worked very "
            "hard throughout the quarter. Revenue for the quarter rose 12% to $48 million. I am "
            "proud of what our teams have done. We expect earnings of $1.10 per share this year."
        )
    )
    assert all("$" in text for text in order[:2])


def paper_opening_with(heading):
    blocks = (
        Block(heading, Kind.HEADING, 1),
        Block("We show that clover doubles the bees on a plot."),
        Block("Counts", Kind.HEADING, 1),
        Block(" ".join(f"Plot {n} had {n + 3} bees on its clover." for n in range(40))),
    )
    return analyse([Document(blocks)], Reading("en"), Progress())


def test_an_abstract_is_known_for_the_authors_own_summary():
    analysis = paper_opening_with("Abstract")
    assert best_first(analysis)[0].startswith("We show")
    assert best_first(paper_opening_with("Background"))[0].startswith("Plot")
    assert reasons(analysis)["belongs to the author's own summary"].nonzero()[0].tolist() == [0]


def test_a_reason_that_states_a_fact_is_given_only_where_it_is_true():
    analysis = analysed(LEASE)
    texts = np.array([analysis.text_of(sentence) for sentence in analysis.candidates])
    found = reasons(analysis)
    assert all("900" in text for text in texts[found.get("has figures", 0) > 0].flat)
    assert set(np.flatnonzero(found.get("opens its section", 0))) <= {0, 3, 6}
    assert np.flatnonzero(found["only defines a term"]).tolist() == [0, 1, 2]
    assert np.flatnonzero(found["is about liability"]).tolist() == [5]


def test_synonyms_do_not_hide_words_from_the_model():
    document = analysed("The automobile stopped. A car passed the bridge.").documents[0]
    words = gather(analyse([document], Reading("en", synonyms=True), Progress()), Progress()).words
    assert words.names[:4] == ["automobil", "stop", "pass", "bridg"]


@pytest.mark.parametrize("dull_tenth", [0, 6])
def test_every_tenth_of_a_book_gets_a_third_of_its_share_however_dull(dull_tenth):
    chance, topics = random.Random(0), [f"topic{n}" for n in range(300)]

    def sentence(number):
        dull = [f"stray{number}x{n}" for n in range(8)]
        words = dull if number // 200 == dull_tenth else chance.choices(topics, k=8)
        return Block(f"The {' '.join(words)} here.")

    book = Document(tuple(map(sentence, range(2000))))
    analysis = analyse([book], Reading("en"), Progress())
    picks = select(steer(analysis, ranked("auto", analysis)), Length(10)).picks
    assert np.bincount(picks // 200, minlength=10).min() >= len(picks) / 10 / 3


def report_with(*sections):
    """A long, lively section, and then the given ones as (heading, sentences)."""
    chance, topics = random.Random(0), [f"topic{n}" for n in range(700)]
    lively = [f"The {' '.join(chance.choices(topics, k=8))} here." for _ in range(300)]
    blocks = [
        block
        for heading, texts in (("Findings", lively), *sections)
        for block in (Block(heading, Kind.HEADING, 1), *map(Block, texts))
    ]
    return analyse([Document(tuple(blocks))], Reading("en"), Progress())


def dull(count, name):
    return [f"The {' '.join(f'{name}{n}x{m}' for m in range(8))} here." for n in range(count)]


@pytest.mark.parametrize(
    "sections",
    [[("Method", dull(21, "stray"))], [(f"Step {n}", dull(7, f"stray{n}y")) for n in range(3)]],
)
def test_two_hundred_words_of_one_section_or_of_several_short_ones_get_a_pick(sections):
    analysis = report_with(*sections)
    steered = steer(analysis, ranked("auto", analysis))
    at_twenty, at_five = (select(steered, Length(n)).picks for n in (20, 5))
    assert sum("stray" in analysis.text_of(pick) for pick in at_twenty) == 1
    assert not any("stray" in analysis.text_of(pick) for pick in at_five)


@pytest.mark.parametrize(
    "scrap",
    [
        "closed its harbour bridge after the engineers found deep cracks in the piers.",
        "The engineers who closed the harbour bridge gave these causes of the cracks:",
    ],
)
def test_half_a_sentence_is_not_picked_however_rich_its_words(scrap):
    assert scrap not in best_first(analysed(f"{scrap}\n\n{NEWS}"))[:3]


def test_acknowledgments_are_lowered():
    analysis = report_with(("Acknowledgements", ["We thank the harbour board."]))
    assert reasons(analysis)["belongs to the acknowledgments"].nonzero()[0].tolist() == [300]
