import textwrap

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt
from mdit_py_plugins.deflist import deflist_plugin

from engine.progress import Progress
from engine.readers.html.flow import flow
from engine.readers.html.tree import parse
from engine.readers.markdown.parser import to_html
from tests.readers.files import lines, read

PIECES = [
    *("word ", "Слово.", '"', "\n", "\n", "\n\n", "  ", "    ", "\t", "*", "_", "`", "~", "&amp;"),
    *("> ", "- ", "1. ", "# ", "===", "---", ": ", " | ", "\\", "<b>", "!", "[x](y)"),
]


def test_markdown_keeps_clause_numbers_and_sets_the_rest_aside():
    text = """\
        ---
        title: "Lease"
        date: 2020-01-01
        ---
        ## Terms {#terms}

        3. Pay *the* [rent](https://example.org).[^n] <!-- private -->
            1. Pay it
               monthly:
                a. in cash; or
                b. by cheque.
            1. Pay on time.
                - Always.

        | Boat | Fee |
        | --- | --- |
        | Canoe | 12 |

        [^n]: In euros.
        """
    assert lines(read("a.md", textwrap.dedent(text))) == [
        ("title", "Lease"),
        ("furniture", "date: 2020-01-01"),
        ("heading", "Terms"),
        ("body", "3. Pay the rent."),
        ("body", "3.1 Pay it monthly:"),
        ("body", "a. in cash; or"),
        ("body", "b. by cheque."),
        ("body", "3.2 Pay on time."),
        ("body", "• Always."),
        ("table", "Boat | Fee"),
        ("table", "Canoe | 12"),
        ("footnote", "1. In euros."),
    ]


def test_a_hard_space_after_a_markdown_marker_counts_as_a_space():
    assert lines(read("a.md", "#\xa0Tides\n\n-\xa0They rise.")) == [
        ("title", "Tides"),
        ("body", "• They rise."),
    ]


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("Set the <title> tag.\n\nThen save.", "Set the <title> tag.\nThen save."),
        ("# Tides\n\nSee [tides] and [below][Tides].", "Tides\nSee tides and below."),
        ("It rose.\n\n[^a]: Uncited.", "It rose.\n1. Uncited."),
        ("> [!NOTE]\n> It rose.\n\n:::tip Mind it.\nIt fell.\n:::", "It rose.\nMind it.\nIt fell."),
        ("\x1b[1m# Tides\x1b[0m\n\nThey rise.", "Tides\nThey rise."),
    ],
)
def test_no_text_is_lost_and_no_markup_is_left(text, shown):
    assert read("a.md", text).text == shown


@settings(derandomize=True, deadline=None, database=None, max_examples=400)
@given(st.lists(st.sampled_from(PIECES), max_size=14))
def test_the_quick_way_over_prose_gives_what_the_parser_alone_does(pieces):
    text = f"Tides{''.join(pieces)}\n"
    plain = MarkdownIt().enable(["table", "strikethrough"]).use(deflist_plugin).render(text)
    quick = to_html(text, "a.md", Progress())
    assert flow(parse(quick, "a"), Progress()) == flow(parse(plain, "a"), Progress())
