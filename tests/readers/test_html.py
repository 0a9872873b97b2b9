"""Web pages, and what else is read through HTML: EPUB and the clipboard."""

import textwrap

import pytest

from engine.progress import Progress
from engine.readers import read_pasted
from tests.readers.files import book, lines, read, unzipped, web_page, with_part

STORY = [
    f"On day {day} the harbour board met again to discuss the {topic}, and its members agreed that "
    f"the {topic} should be repaired before the first storms of the autumn reach the island."
    for day, topic in enumerate(("north wall", "old crane", "ferry ramp", "light tower"), 1)
]


def test_a_saved_page_loses_its_surroundings_and_keeps_its_article():
    menu = "".join(f'<li><a href="/{n}">Section {n}</a></li>' for n in range(9))
    story = "".join(f"<p>{text}</p>" for text in STORY[1:])
    page = web_page(
        f"<nav><ul>{menu}</ul></nav><article><h1>Repairs agreed</h1><p>4 May</p>"
        f'<p>{STORY[0]}<sup class="reference"><a href="#n">[1]</a></sup></p>'
        '<p><a href="/more">Read our other harbour stories</a></p>'
        f"<figure><figcaption>The wall.</figcaption></figure>{story}</article>"
        '<footer><p><a href="/terms">Terms</a></p><p>We use cookies on this site.</p></footer>'
    )
    assert lines(read("a.html", page)) == [
        ("title", "Repairs agreed"),
        ("furniture", "4 May"),
        ("body", STORY[0]),
        ("furniture", "Read our other harbour stories"),
        ("caption", "The wall."),
        *(("body", text) for text in STORY[1:]),
    ]


def test_what_a_browser_hides_is_not_read():
    page = web_page(
        "<style>.off{display:none} @media print{.screen{display:none}}</style>"
        '<p>One<span hidden>1</span><del>2</del><!-- 3 --><i style="display: none">4</i> '
        '<b class="off">5</b><b class="screen">two</b><script>6</script>.</p></body>Three.'
    )
    assert read("a.html", page).text == "One two.\nThree."


def test_a_page_of_unclosed_tags_is_read_to_its_end():
    assert read("a.html", web_page("<font>word " * 500 + "end.")).text.endswith("word end.")


def test_preformatted_prose_is_body_and_code_is_code():
    page = web_page(f"<pre>{textwrap.fill(STORY[0], 60)}</pre><pre>if x:\n\n    y()</pre>")
    assert lines(read("a.html", page)) == [
        ("body", STORY[0]),
        ("code", "if x:"),
        ("code", "    y()"),
    ]


def test_a_book_sets_its_imprint_aside_and_says_what_is_missing():
    pages = [
        "<p>No part of this book may be copied.</p>",
        '<h2>Ebb</h2><p>The tide <span epub:type="pagebreak">7</span>fell.</p>'
        '<aside epub:type="footnote"><p>By a metre.</p></aside>',
        None,
    ]
    guide = '<reference type="copyright-page" href="page%200.xhtml"/>'
    document = read("a.epub", book("Tides", pages, guide))
    assert lines(document) == [
        ("title", "Tides"),
        ("furniture", "No part of this book may be copied."),
        ("heading", "Ebb"),
        ("body", "The tide fell."),
        ("footnote", "By a metre."),
    ]
    assert list(map(str, document.notes)) == ["Sections missing from a.epub: 1"]


def test_a_formatted_paste_keeps_its_structure_and_all_that_shows():
    html = '<nav>Home</nav><h2>Tides</h2><ol><li>They rise.<sup><a href="#n">[1]</a></sup></ol>'
    document = read_pasted("Home\nTides\nThey rise.[1]", html, Progress())
    assert lines(document) == [
        ("furniture", "Home"),
        ("heading", "Tides"),
        ("body", "1. They rise.[¹]"),
    ]


@pytest.mark.parametrize("wrapping", ["<div>{}</div>", "<p>{}</p>", "<span>{}</span><br>"])
@pytest.mark.parametrize("heading", ["", "<h1>Board</h1>"])
def test_hard_wrapped_lines_in_markup_read_as_well_as_plain(wrapping, heading):
    text = "\n\n".join(textwrap.fill(one, 70) for one in STORY)
    html = heading + "".join(map(wrapping.format, text.split("\n")))
    blocks = read_pasted(text, html, Progress()).blocks
    assert [block.text for block in blocks[bool(heading) :]] == STORY


def test_markup_that_lacks_some_of_the_text_is_passed_over():
    assert "storms" in read_pasted(STORY[0], "<h1>On day 1</h1>", Progress()).text


@pytest.mark.parametrize("html", [None, "", " ", "<img src='a.png'>", "<table></table>"])
def test_an_empty_paste_is_an_empty_document(html):
    assert read_pasted("", html, Progress()).text == ""


@pytest.mark.parametrize("wrapper", ['div id="comments"', 'ol class="comment-list"'])
def test_readers_comments_are_not_part_of_the_article(wrapper):
    story = "".join(f"<p>{text}</p>" for text in STORY)
    remarks = story.replace("harbour board", "silly board")
    page = web_page(f"<nav>Home</nav><article>{story}</article><{wrapper}>{remarks}")
    assert read("a.html", page).text == "\n".join(STORY)


def test_an_article_that_goes_on_beyond_a_list_of_links_is_read_to_its_end():
    menu = "".join(f'<li><a href="/{n}">Section {n}</a></li>' for n in range(9))
    story = "".join(f"<p>{text}</p>" for text in STORY * 3)
    sequel = [f"Much later, in year {n}, nothing had changed. {STORY[n]}" * 2 for n in range(3)]
    page = web_page(f"<article>{story}</article><nav>{menu}</nav><p>{'<p>'.join(sequel)}")
    assert lines(read("a.html", page))[-3:] == [("body", text) for text in sequel]


@pytest.mark.parametrize(
    ("markup", "shown"),
    [
        ("<p>She said <q>no</q>.", "She said “no”."),
        (
            '<ol reversed style="list-style-type:lower-roman"><li>Ebb.<li>Flood.',
            "ii. Ebb.\ni. Flood.",
        ),
        ("<h3><button>Why?</button></h3><p>Tides.<button>Share</button>", "Why?\nTides."),
        ("<p>Tides.<dialog>Sign up</dialog><noframes>No frames</noframes>", "Tides."),
        (
            "<title>Name</title><own-tag>Tides rise.</own-tag><p>They fall.",
            "Tides rise.\nThey fall.",
        ),
        ('<p>So <math><mi>x</mi></math><span class="katex-html">x</span>.', "So x."),
    ],
)
def test_a_page_reads_as_a_browser_shows_it(markup, shown):
    assert read("a.html", f"<!DOCTYPE html>{markup}").text == shown


def test_a_book_is_read_as_the_xml_that_it_is():
    page = '<script src="a.js"/><p><a id="top"/>Ebb <![CDATA[& <flood>]]> return.</p>'
    assert read("a.epub", book("Tides", [page])).text == "Tides\nEbb & <flood> return."


def test_the_landmarks_of_a_newer_book_name_its_imprint():
    link = '<a epub:type="copyright-page" href="page%200.xhtml">Rights</a>'
    data = book("Tides", ["<p>Do not copy this book.</p>", "<p>The tide fell.</p>"])
    item = b'<manifest><item href="nav.xhtml" properties="nav"/>'
    data = with_part(
        data, "book/all.opf", unzipped(data)["book/all.opf"].replace(b"<manifest>", item)
    )
    data = with_part(data, "book/nav.xhtml", web_page(f'<nav hidden="">{link}</nav>'))
    assert [kind for kind, _ in lines(read("a.epub", data))] == ["title", "furniture", "body"]
