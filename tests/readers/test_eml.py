from email.message import EmailMessage

import pytest

from tests.readers.files import lines, read


def test_a_reply_keeps_what_was_said_and_sets_the_envelope_aside():
    message = EmailMessage()
    message["Subject"], message["From"] = "Прилив", "ann@example.org"
    message.set_content(
        "Hi Bob,\n\nOf all the places for the gauge, the north wall is by far the\nbest.\n\n"
        "Kind regards,\nAnn\n\nOn 4 May 2020, Bob wrote:\n"
        "> Куда поставить новый датчик прилива, если старый причал\n> скоро разберут?\n",
        charset="koi8-r",
        cte="base64",
    )
    message.add_attachment("Not part of the message.", filename="notes.txt")
    document = read("a.eml", bytes(message))
    assert lines(document) == [
        ("title", "Прилив"),
        ("furniture", "From: ann@example.org"),
        ("furniture", "Hi Bob,"),
        ("body", "Of all the places for the gauge, the north wall is by far the best."),
        ("furniture", "Kind regards,"),
        ("furniture", "Ann"),
        ("furniture", "On 4 May 2020, Bob wrote:"),
        ("body", "Куда поставить новый датчик прилива, если старый причал скоро разберут?"),
    ]
    assert list(map(str, document.notes)) == ["Attachments are not read: notes.txt"]


def test_the_formatted_body_is_preferred_to_a_stub():
    message = EmailMessage()
    message.set_content("View this message in a browser.")
    message.add_alternative('<p style="display:none">Teaser.</p><p>The tide rose.</p>', "html")
    assert read("a.eml", bytes(message)).text == "The tide rose."


@pytest.mark.parametrize(
    ("declared", "actual"),
    [("unknown-8bit", "utf-8"), ("us-ascii", "utf-8"), ("ISO-8859-1", "cp1252")],
)
def test_a_wrong_character_set_is_no_obstacle(declared, actual):
    message = f"Content-Type: text/plain; charset={declared}\n\nAnn’s café opened."
    assert read("a.eml", message.encode(actual)).text == "Ann’s café opened."


def test_text_after_an_attachment_and_a_forwarded_message_are_read():
    earlier, message = EmailMessage(), EmailMessage()
    earlier["Subject"] = "Gauge"
    earlier.set_content("It broke in May.")
    message["Subject"] = "Repairs"
    message.set_content("Here is the bill.")
    message.add_attachment(b"%PDF", "application", "pdf", filename="bill.pdf", disposition="inline")
    message.add_attachment("Pay it soon.", disposition="inline")
    message.add_attachment(earlier)
    document = read("a.eml", bytes(message))
    assert lines(document) == [
        ("title", "Repairs"),
        ("body", "Here is the bill."),
        ("body", "Pay it soon."),
        ("heading", "Gauge"),
        ("body", "It broke in May."),
    ]
    assert list(map(str, document.notes)) == ["Attachments are not read: bill.pdf"]
