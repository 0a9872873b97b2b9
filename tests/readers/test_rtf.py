from tests.readers.files import lines, read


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
