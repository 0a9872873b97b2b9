import pytest

from tests.text.reading import texts_of

STORY = "The wells ran low in July, and the town had to buy its water from the next valley. " * 3
COVER = ["THE WELLS;", "or, A DRY YEAR.", "By Ana Quill", "Northfield Press", "To my mother."]


def body(*paragraphs):
    return texts_of("\n\n".join(paragraphs))


@pytest.mark.parametrize(
    "notice",
    [
        "This digital edition is licensed under a free licence, which lets you copy it.",
        "Transcriber's note: obvious misprints have been put right.",
        "This text was transcribed from the first printing, of 1911.",
    ],
)
def test_a_book_starts_after_its_title_page_and_notices(notice):
    assert body(*COVER, notice, "It was dry.", STORY) == ["It was dry.", STORY.strip()]


def test_a_licence_that_the_text_itself_discusses_is_body():
    said = "This work is licensed under terms that the court found too vague."
    assert body(STORY, said)[-1] == said
