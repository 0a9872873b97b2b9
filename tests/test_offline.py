import socket
import subprocess
import sys
from pathlib import Path

import pytest

from engine.progress import Progress
from engine.readers import read_source
from engine.readers.source import Source
from tests.outputs import FIRST, PROSE

# The engine's self-test runs every reader, method, measure and writer. Its last check starts other
# processes, whose pipes are pairs of local sockets, so it is left out.
WATCHED = """
import sys
events = []
sys.addaudithook(lambda event, _: event.startswith("socket.") and events.append(event))

from engine.cli.checks import engine_checks
from engine.cli.self_test import self_test

assert self_test([one for one in engine_checks() if one.name != "several cores"]) == 0
assert events == [], events

import socket
socket.socket().close()
assert events, "the hook sees nothing"
"""


def test_a_run_of_every_reader_method_measure_and_writer_opens_no_socket():
    root = Path(__file__).parents[1]
    run = subprocess.run([sys.executable, "-c", WATCHED], cwd=root, capture_output=True)
    assert run.returncode == 0, run.stdout.decode() + run.stderr.decode()


@pytest.mark.parametrize("name", ["page.html", "page.xhtml", "page.md"])
def test_nothing_that_a_document_links_to_is_fetched(name):
    """Parsers written in C pass no audit hook, so this listens where the links point."""
    with socket.create_server(("127.0.0.1", 0)) as server:
        url = f"http://127.0.0.1:{server.getsockname()[1]}/"
        page = (
            f'<!DOCTYPE html SYSTEM "{url}"><html><head><link rel="stylesheet" href="{url}"/>'
            f'</head><body><img src="{url}"/><embed src="{url}"/><p>{PROSE}</p></body></html>'
        )
        assert FIRST in read_source(Source(name, page.encode()), Progress()).text
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()
