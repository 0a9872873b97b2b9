from tests.readers.files import lines, read


def test_cues_are_joined_into_speech_without_credits_or_sounds():
    text = (
        "1\n00:00:01,000 --> 00:00:02,000\nSubtitles from www.example.org\n\n"
        "2\n00:00:03,000 --> 00:00:04,000\n{\\an8}<i>The tide came in...</i>\n\n"
        "3\n00:00:04,000 --> 00:00:05,000\n[gulls]\n\n"
        "4\n00:00:05,000 --> 00:00:06,000\n...before\ndawn.\n"
        "5\n00:00:07,000 --> 00:00:08,000\n- How high?\n- Two metres.\n"
    )
    assert lines(read("a.srt", text.replace("\n", "\r\n"))) == [
        ("furniture", "Subtitles from www.example.org"),
        ("body", "The tide came in before dawn."),
        ("furniture", "[gulls]"),
        ("body", "How high?"),
        ("body", "Two metres."),
    ]


def test_rolling_captions_say_each_line_once_and_notes_never_show():
    text = (
        "WEBVTT\nKind: captions\n\n"
        "00:01.000 --> 00:02.000 align:start\n \nthe<00:01.500><c> tide</c>\n\n"
        "NOTE check this\n\nsecond cue\n"
        "00:02.000 --> 00:02.010\nthe tide\n \n\n"
        "00:02.010 --> 00:03.000\nthe tide\nebbs &amp; flows\n"
    )
    assert read("a.vtt", text).text == "the tide ebbs & flows"


def test_a_speaker_is_named_once_for_each_turn():
    voices = [("Ann", "It rose"), ("Ann", "again."), ("Bob", "Did it?")]
    cues = (f"00:0{n}.000 --> 00:0{n}.900\n<v {v}>{said}" for n, (v, said) in enumerate(voices))
    assert read("a.vtt", "\n\n".join(["WEBVTT", *cues])).text == "Ann: It rose again.\nBob: Did it?"


def test_names_that_open_every_cue_of_a_meeting_are_voices():
    said = ("Ann Lee: It rose", "Ann Lee: again.", "Bob: Did <ruby>it<rt>so</rt></ruby>?")
    cues = (f"{n}\n00:00:0{n}.000 --> 00:00:0{n}.900\n{text}" for n, text in enumerate(said))
    text = read("a.vtt", "\n\n".join(["WEBVTT", *cues])).text
    assert text == "Ann Lee: It rose again.\nBob: Did it?"


def test_subrip_keeps_text_past_an_empty_line_and_needs_no_milliseconds():
    text = "1\n00:00:01 --> 00:00:02\nThe\\htide\n\ncame in\n\n2\n00:00:02 --> 00:00:03\nat dawn.\n"
    assert read("a.srt", text).text == "The tide came in at dawn."
