import pytest

from tests.text.reading import blocks_of, texts_of

MOVE = "The move to Canal Street is confirmed for Friday, and the movers arrive at seven."
PASTED = f"""From: Dana Wolfe <dana@example.org>
Sent: Tuesday, 3 March 2026 09:14
To: Team
Subject: RE: Office move

Hi all,

{MOVE}

Best regards,
Dana
Tel: 7946 0000

This email is confidential and intended solely for the addressee. If not, delete it.

On 2 March 2026, Raj wrote:
> Do we have a date for the move yet? I need to tell our
> suppliers where to deliver.
"""


@pytest.mark.parametrize("start", ["From:", "Hi all,"])
def test_of_a_pasted_message_only_what_was_said_is_body(start):
    text = PASTED[PASTED.index(start) :]
    asked = "Do we have a date for the move yet? I need to tell our suppliers where to deliver."
    assert texts_of(text) == [MOVE, asked]
    assert {kind for kind, _ in blocks_of(text)} == {"body", "furniture"}


def test_a_message_that_only_says_it_is_confidential_is_no_disclaimer():
    said = "This message is confidential, since the board has not yet voted on the move."
    assert texts_of(f"Dear Raj,\n\n{said}") == [said]


def test_a_story_that_opens_with_a_letter_goes_on_after_its_signature():
    talk = [f"She asked {number} times." for number in range(20)]
    assert texts_of("\n\n".join(["Dear Anna,", MOVE, "Sincerely,", *talk]))[-12:] == talk[-12:]


def test_the_date_of_an_invitation_is_no_header():
    assert (
        texts_of(f"Hi all,\n\n{MOVE}\n\nDate: 27 March, at nine.")[-1] == "Date: 27 March, at nine."
    )


def test_a_letters_addresses_are_set_aside():
    letter = f"Northgate Trust\n12 Mill Lane\n\n4 May 2026\n\nDear Ms Adeyemi,\n\n{MOVE}"
    assert [found for found in blocks_of(letter) if found[0] != "furniture"] == [("body", MOVE)]
