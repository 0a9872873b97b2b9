"""The expected readings follow the RTF specification, version 1.9.1."""

import pytest

from tests.readers.files import lines, read

FONTS = (
    r"{\fonttbl{\f0\fcharset204{\*\panose 0202}Times Cyr;}{\f1\fcharset0 Arial;}"
    r"{\f2\fcharset128 Mincho;}{\f3\fcharset2 Symbol;}{\f4\fcharset2 Wingdings;}{\f5 Plain;}}"
)


def rtf(body, header=r"\ansi\ansicpg1250\deff0" + FONTS):
    return read("a.rtf", rf"{{\rtf1{header} {body}}}")


def test_hidden_text_ends_where_its_switch_or_its_group_does():
    text = (
        r"{\rtf1\ansi\ansicpg1251 One \v s\'e5cret \{ \u1078?\v0 two {\deleted gone\par}three "
        r"\v again\plain four \{\\v\}{\pict\bin3 }{}}, {\strike 12} m{\super 2}.\par"
        r"{\footer \'d1\'f2\'f0.\par}}"
    )
    assert lines(read("a.rtf", text)) == [
        ("body", "One two three four {\\v}, 12 m²."),
        ("furniture", "Стр."),
    ]


@pytest.mark.parametrize(
    ("spelled", "shown"),
    [
        (r"\'e4\'e0 {\f1 caf\'e9} {\f5 \'b3} \f1\plain \'ff", "да café ł я"),
        (r"\f2 \'95\\\'8e\'a6 a=41", "表示 a=41"),
        (r"{\uc2\u12478\'83\'5d}\u1078?{\uc0\u1078 x}\u1078\'3f\\u1078", "ゾжжxж\\u1078"),
        (r"\u-10179?\u-8704?ok", "😀ok"),
        (r"x {\f3 \'b3 p\u-3999?} 2", "x ≥ πα 2"),
        (r'5 {\field{\*\fldinst SYMBOL 109 \\f "Symbol" \\s 12}{\fldrslt}}m', "5 μm"),
        (r"a\~b\_c\-d\emdash e\lquote f\rquote", "a\xa0b-cd—e‘f’"),
        ("One.\\line\r\nTwo\\u1078\r\n5\\emdash\n x", "One.\nTwoж— x"),
        ("bro\r\nken\\\nline", "broken\nline"),
        (r"{\upr{?}{\*\ud{\u1241?}}} {\*\unknown gone{\par}}here", "ә here"),
        (r'{\field{\*\fldinst HYPERLINK "x"}{\fldrslt link}}{\xe{entry}}{\info{\title T}}', "link"),
        (r"\dropcapli3\dropcapt1 O\par\pard nce more.", "Once more."),
        (r"One}, two\par three", "One, two\nthree"),
    ],
)
def test_text_reads_as_it_shows(spelled, shown):
    assert rtf(spelled).text == shown


def test_a_file_from_an_old_mac_is_in_its_code_page():
    assert rtf(r"caf\'8e", r"\mac").text == "café"


def test_a_paragraph_has_the_style_that_holds_at_its_end():
    styles = r"{\stylesheet{Normal;}{\s1\b heading 1,H1;}{\*\cs2 Title;}{\s3 toc 1;}{\s4 Title;}}"
    body = (
        r"\pard\s4 Tides\par\pard\s3 Ebb\par\pard\s1{Ebb}\par\pard It fell.\par"
        r"\pard Flood\outlinelevel1\par\pard{\listtext\pard\plain\f4\'a7\tab}It rose.\par"
        r"{\pntext (b)\tab}{\*\pn\pnlvlbody{\pntxta )}}It stayed."
    )
    assert lines(rtf(body, FONTS + styles)) == [
        ("title", "Tides"),
        ("furniture", "Ebb"),
        ("heading", "Ebb"),
        ("body", "It fell."),
        ("heading", "Flood"),
        ("body", "• It rose."),
        ("body", "(b) It stayed."),
    ]


def test_a_table_inside_a_cell_stays_in_its_row():
    body = (
        r"\trowd\pard\intbl Boat\cell\pard\intbl\itap2 12\nestcell 14\nestcell"
        r"{\*\nesttableprops\trowd\nestrow}{\nonesttables\par}\pard\intbl\cell\row\pard Fees rise."
    )
    assert lines(rtf(body)) == [("table", "Boat | 12 | 14"), ("body", "Fees rise.")]


def test_a_box_is_read_once_and_a_deleted_note_not_at_all():
    box = r"{\shp{\*\shpinst{\sp{\sn a}{\sv 1}}{\shptxt Boxed.\par}}{\shprslt Boxed.\par}}"
    body = rf"It {box}rose.{{\footnote\chftn Twice.}}{{\deleted{{\footnote Never.}}}}\par"
    assert lines(rtf(body)) == [("body", "It rose."), ("body", "Boxed."), ("footnote", "Twice.")]


def test_a_long_run_of_escapes_loses_nothing_where_it_is_cut():
    assert rtf(r"\u1078\'3f" * 3000 + r"\'e0" * 3000).text == "ж" * 3000 + "а" * 3000


def test_a_western_font_takes_the_code_page_that_no_other_font_claims():
    header = r"\ansicpg1251{\fonttbl\f0\fcharset0 Arial;%s}"
    assert rtf(r"\f0 \'e4\'e0", header % "").text == "да"
    assert rtf(r"\f0 caf\'e9", header % r"\f1\fcharset204 Arial Cyr;").text == "café"


def test_numbers_that_are_not_spelled_out_are_counted():
    lists = (
        r"{\*\listtable{\list{\listlevel\levelnfc1\levelstartat1{\leveltext\'02\'00.;}}"
        r"{\listlevel\levelnfc4{\leveltext\leveltemplateid-5\'03(\'01);}}\listid-7}}"
        r"{\*\listoverridetable{\listoverride\listid-7\listoverridecount0\ls1}"
        r"{\listoverride\listid-7{\lfolevel\listoverridestartat\levelstartat9}\ls2}}"
    )
    body = r"\ls1 Pay.\par\ilvl1 Now.\par\pard\ls1 Stay.\par\ls2 Go.\par"
    assert rtf(body, lists).text == "I. Pay.\n(a) Now.\nII. Stay.\nIX. Go."
