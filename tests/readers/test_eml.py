from email.message import EmailMessage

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


def test_an_unknown_character_set_is_no_obstacle():
    message = "Content-Type: text/plain; charset=unknown-8bit\n\nThe café opened."
    assert read("a.eml", message).text == "The café opened."
