"""A damaged file gives a message, and one that opens can be used."""

import json
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest

from engine.messages import SkimlightError
from engine.pipeline import summarize
from engine.progress import Progress
from engine.work.decoding import decode
from engine.writers import WRITERS, Export

FIXTURE = Path(__file__).with_name("version-1.skimlight")
ODD_VALUES = (None, True, -1, 0, 3, 10**400, 1.5, float("nan"), "", "x\ny", "\0", [], [[]], {})


def opened(data):
    return decode(
        data if isinstance(data, bytes) else json.dumps(data).encode(), FIXTURE, Progress()
    )


def places(value):
    """Every container in some JSON, with each of its keys."""
    for key in value if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places(value[key])


def is_refused_or_works(data):
    try:
        work = opened(data)
    except SkimlightError as error:
        return FIXTURE.name in str(error)
    with suppress(SkimlightError):
        summary = summarize(work.documents, work.settings, Progress())
        for format in ("json", "full-html", "text"):
            WRITERS[format].write(Export(summary, work.settings.method), Progress())
    return True


def test_any_one_value_replaced_or_removed():
    root = json.loads(FIXTURE.read_bytes())
    for container, key in list(places(root)):
        value = container[key]
        for container[key] in ODD_VALUES:
            assert is_refused_or_works(root), (key, container[key])
        if isinstance(container, dict):
            del container[key]
            assert is_refused_or_works(root), key
        container[key] = value


def test_bytes_changed_at_random():
    random = Random(1)
    for _ in range(500):
        data = bytearray(FIXTURE.read_bytes())
        data[random.randrange(len(data))] = random.choice(b'09-e."{}[]\\\x00\xff')
        assert is_refused_or_works(bytes(data)), data


@pytest.mark.parametrize(
    "data", [b"", b"[]", b"%PDF-1.7", b"[" * 100_000, FIXTURE.read_bytes()[:-20]], ids=len
)
def test_what_is_cut_short_or_something_else_is_called_damaged(data):
    with pytest.raises(SkimlightError, match="is damaged"):
        opened(data)


@pytest.mark.parametrize(
    "template",
    [
        "{a.upper}",
        "{a[0]}",
        "{a!r}",
        "{a:>999999999}",
        "{a:{a}}",
        "{a:d}",
        "{b}",
        "{}",
        "{",
        "{a}" * 9,
    ],
)
def test_a_note_can_only_name_its_own_arguments(template):
    root = json.loads(FIXTURE.read_bytes())
    root["documents"][0]["notes"] = [{"template": template, "arguments": {"a": "text"}}]
    with pytest.raises(SkimlightError, match="is damaged"):
        opened(root)
