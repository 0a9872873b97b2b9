import json

from engine.document import Block, Document
from tests.outputs import FIRST, review, written


def test_every_piece_is_listed_in_order_with_spans_into_the_text():
    report = json.loads(written("json", review()))
    text = report["documents"][0]["text"]
    assert report["documents"] == [{"source": "review.pdf", "language": "en", "text": text}]
    assert text == review().text
    pieces = [text[start:end] for one in report["sentences"] for start, end in one["spans"]]
    assert pieces == [one["text"] for one in report["sentences"]]
    assert " ".join(pieces) == text.replace("\n", " ")


def test_what_is_set_aside_has_no_rank_or_score():
    title, _, first, *_ = json.loads(written("json", review()))["sentences"]
    assert (title["kind"], title["rank"], title["score"]) == ("title", None, None)
    assert first == {
        "document": 0,
        "spans": [[20, 66]],
        "text": FIRST,
        "kind": "body",
        "page": 1,
        "rank": 1,
        "score": 1.0,
        "selected": True,
    }


def test_the_report_is_one_line_whatever_the_text_holds():
    document = Document((Block("Cargo\u2028rose by\x85a tenth."),), "a\udcff\n.txt")
    (line,) = written("json", document).decode().splitlines()
    assert json.loads(line)["documents"][0]["text"] == document.text
