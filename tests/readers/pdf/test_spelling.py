import pytest

from engine.readers.pdf.spelling import spelled

BOX = (0.0, 0.0, 1.0, 1.0)


@pytest.mark.parametrize(
    ("drawn", "written"),
    [
        ("the \ufb01rst o\ufb03ce", "the first office"),
        ("the \x1crst o\x1ece", "the first office"),
        ("a di↵erent e\ue001ort", "a different effort"),
        ("\x10no\x11, 1998\x152004", "“no”, 1998–2004"),
        ("na¨ıve caf´e", "naïve café"),
        ("it´s `so'", "it´s `so'"),
        ("П р и м е ч а н и е — да", "Примечание — да"),
        ("\uf0b7 an  item\x01 ", "• an item"),
        ("co\xadoperate with the equip\ufffe", "cooperate with the equip-"),
        ("\ud835\udc65 and \ud835", "𝑥 and"),
        ("\x01\x02", ""),
        ("as shown. ⁹, ²⁸ Then", "as shown.⁹,²⁸ Then"),
        ("seen by ¹H NMR", "seen by ¹H NMR"),
    ],
)
def test_what_was_drawn_becomes_what_was_written(drawn, written):
    assert spelled(drawn, 0, 0, BOX)[0] == written


def test_characters_after_a_change_still_point_to_their_source():
    text, origins = spelled("a  \ufb01ne day", 3, 100, BOX)
    sources = [o.offset + at for o in origins for at in range(o.end - o.start)]
    assert text == "a fine day"
    assert sources == [100, 101, 103, 103, 104, 105, 106, 107, 108, 109]
