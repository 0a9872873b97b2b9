"""Each example marks its dates «so» and its figures ‹so›. The examples are model-written."""

import re

import pytest

from engine.analysis import analyse
from engine.document import Block, Document
from engine.progress import Progress
from engine.settings import Reading
from engine.statistics.dates import dates, dates_in, has_date
from engine.statistics.figures import figures, figures_in
from engine.text.languages import language_of

EXAMPLES = {
    "en": [
        "It opened on «5 March 2020» and closed on «March 7th, 2021».",
        "Signed this «3rd day of June, 1998», and due «Sept. 30».",
        "The fair runs «5–7 May» and again in «August».",
        "May and June asked whether the troops may march.",
        "Up to ‹5› may come, said April.",
        "it was sent on «5 may 2020» by post",
        "Logged «2020-03-05», «5/3/2020» and «05.03.20».",
        "In «1215» the barons met, as they did in the «1990s», in «44 BC» and in «1941–45».",
        "The «2019» election drew ‹2000 voters› and ‹1,850 observers›.",
        "It cost ‹$1999›, weighs ‹1950 kg› and holds ‹1450 seats›.",
        "By «March» ‹15 percent› had left, and by «March» ‹2000 people›.",
        "It was built in the «19th century» and sold in the «twentieth century».",
        "Under the «2000» Act, the Boeing 737 needs bulletin 737–31–1860 and order 2018–23–51.",
        '13.2 "Fees" means ‹$10› for form 0042.',
        "This was shown before (Luhn, 1958; Pal et al., 2013a) and by Edmundson (1969) [12, 14].",
        "See Figure 3, sections 8.1(a) and 8.2, page 1999 and https://example.org/?id=2020 too.",
        "8.2 Fees rise by ‹3.7%› to ‹£4.5 million›, or ‹€5m›.",
        "‹3.5 million people› live there.",
        "1. Pay within ‹thirty (30) days› or ‹ten business days›.",
        "Keep fifty percent (‹50%›) of it, or ten dollars (‹$10›), or ‹five dollars› («2019»).",
        "One day he lent ‹two hundred thousand dollars› to two friends.",
        "COVID-19, the B52 and release 2.10.3 came 3rd: (1) late and (2) slow.",
        "İt left at ‹16:28› with ‹10-15 passengers›.",
    ],
    "ru": [
        "Толчки зафиксированы «10 апреля» в ‹16:28› по времени Астаны.",
        "Закон принят «5 марта 2020 года» и изменён в «мае 2021 г.» без споров.",
        "В «988 году», в «XIX веке», в «1990-х годах» и в «1941–1945 гг.» всё менялось.",
        "Марта видела мартышку в «марте».",
        "Это стоило ‹1 500 000 рублей›, или ‹14,5 млн тенге›, и заняло ‹3 года›.",
        "Городу ‹2000 лет›, а срок равен ‹тридцати календарных дней›.",
        "Согласно п. 8.1 и статье 15 акт подписан «05.03.2020».",
    ],
    "kk": [
        "Заң «2020 жылғы 5 наурызда» қабылданды.",
        "Жұмыс «1991 жылы» басталып, «16 желтоқсанда» аяқталды.",
        "Ол «қазан айында» келді, ал қазан отта тұр.",
        "Жаңа маусым «қыркүйекте» басталады.",
        "Қала «XIX ғасырда» және «1990-жылдары» өсті.",
        "Бағасы ‹5 млн теңгеге› жетіп, ‹12 пайызға› өсті, оған ‹100 жыл› кетті.",
        "Осы 8.1-тармақ пен 5-бап бойынша ‹екі мың адам› келді.",
    ],
    "de": ["Am «3. Oktober 1990» kam August mit ‹2,5 Millionen Euro› aus dem «19. Jahrhundert»."],
    "fr": ["Le «1er août 1914», Mars brillait sur ‹3 000 personnes›."],
    "es": ["Julio llegó el «12 de octubre de 1492» con ‹90 personas›."],
    "pt": ["Chegou ao Rio de Janeiro em «7 de setembro de 1822»."],
    "it": ["Il «2 giugno 1946» votarono ‹25 milioni›."],
    "nl": ["Op «5 mei 1945» kwamen ‹300 mensen›."],
}


def analysed(*texts, language=None):
    documents = [Document(tuple(map(Block, text.split("\n")))) for text in texts]
    return analyse(documents, Reading(language), Progress())


def in_order(found):
    return [mention.text for sentence in sorted(found) for mention in found[sentence]]


@pytest.mark.parametrize(
    ("code", "marked"), [(code, text) for code, texts in EXAMPLES.items() for text in texts]
)
def test_dates_and_figures_are_found_as_marked(code, marked):
    analysis = analysed(re.sub("[«»‹›]", "", marked), language=code)
    assert in_order(dates(analysis, Progress())) == re.findall("«(.*?)»", marked)
    assert in_order(figures(analysis, Progress())) == re.findall("‹(.*?)›", marked)


def test_one_date_has_one_key_however_it_is_written():
    text = "On 5 March 2020, on Mar. 5th, 2020 and on 3 May 2020."
    first, second, third = (date.key for date in dates_in(text, language_of("en")))
    assert first == second != third


def test_each_document_is_read_in_its_own_language():
    analysis = analysed(
        "The board of the harbour met in January.\nNothing at all was decided by the members.",
        "Совет директоров порта собрался в январе.\nНикаких решений принято не было.",
    )
    assert has_date(analysis, Progress()).tolist() == [True, False, True, False]


@pytest.mark.parametrize("piece", ["1", "1.", "1, ", "1 000 ", "section 1 ", "[1", "two ", "(a)"])
def test_long_runs_of_numbers_do_not_stall_the_patterns(piece):
    text, english = piece * 10_000, language_of("en")
    assert not list(dates_in(text, english))
    assert all(figure.text in text for figure in figures_in(text, english, ()))
