"""What holds for every writer in the table."""

import subprocess
import sys
from pathlib import Path

import pytest

from engine.document import Document
from engine.progress import CancelledError, Progress
from engine.writers import WRITERS
from tests.outputs import export_of, kept, review, written

OF_THE_TEXT = [writer.id for writer in WRITERS.values() if not writer.needs_original]


@pytest.mark.parametrize("format", OF_THE_TEXT)
def test_the_same_summary_gives_the_same_bytes(format):
    assert written(format, review()) == written(format, review())


@pytest.mark.parametrize("format", OF_THE_TEXT)
def test_writing_can_be_cancelled_once_it_has_begun(format):
    progress = Progress(lambda stage, share: progress.cancel())
    with pytest.raises(CancelledError):
        WRITERS[format].write(export_of(review()), progress)


@pytest.mark.parametrize("format", OF_THE_TEXT)
def test_a_summary_whose_every_sentence_is_dropped_can_be_written(format):
    document = Document((kept("Cargo rose by a tenth."),)).marked([(0, 22)], keep=False)
    assert (b"Cargo" in written(format, document)) == (format in ("full-html", "csv", "json"))


def test_the_tables_and_saved_work_load_without_numpy():
    code = "import sys, engine.cli.summarize, engine.writers; sys.exit('numpy' in sys.modules)"
    assert (
        subprocess.run([sys.executable, "-c", code], cwd=Path(__file__).parents[2]).returncode == 0
    )
