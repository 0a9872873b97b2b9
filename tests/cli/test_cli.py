import io
import json
import os
import signal
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import pytest

from engine import __version__
from engine.cli import main, terminal
from engine.document import Block, Document
from engine.methods import METHODS
from engine.progress import Progress
from engine.settings import Length, Settings, Unit
from engine.work import Work, save
from tests.outputs import FIRST, FOURTH, PROSE, SECOND, THIRD, kept, locked_pdf, needs_posix

PROGRAM = [sys.executable, str(Path(__file__).parents[2] / "main.py")]


class Ran(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """Runs a command line in a folder that holds a.txt and b.txt."""
    monkeypatch.chdir(tmp_path)
    Path("a.txt").write_text(PROSE)
    Path("b.txt").write_text("The river flooded the lower town. Nobody was hurt in the night.")

    def run(line):
        try:
            status = main(line.split())
        except SystemExit as stop:
            status = stop.code
        return Ran(status, *capsys.readouterr())

    return run


def on_a_terminal(monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.StringIO())
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        monkeypatch.setattr(stream, "isatty", lambda: True)


def test_methods_gives_one_line_each_with_the_id_first(run):
    assert [line.split()[0] for line in run("methods").out.splitlines()] == list(METHODS)


@pytest.mark.parametrize("line", ["summarise a.txt", "--words 9 summarize a.txt", "a.txt --each"])
def test_a_missing_or_misspelt_command_is_named_as_the_cause(run, line):
    ran = run(line)
    assert (ran.status, "start with a command: " in ran.err) == (2, True)


def test_help_is_a_command_too(run):
    assert "self-test" in run("help").out
    assert "--percent" in run("help summarize").out


def test_version(run):
    assert run("--version") == (0, f"Skimlight {__version__}\n", "")


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ("", FIRST),
        ("--sentences 2", f"{FIRST} {SECOND}"),
        ("--words 24", f"{FIRST} {SECOND} {THIRD}"),
        ("--percent 30", FIRST),
        ("--percent 30% --unit sentences", f"{FIRST} {SECOND}"),
        ("--percent 100", PROSE.strip()),
        ("--focus fare", FOURTH),
        ("--focus fare --focus ferry --sentences 2", f"{THIRD} {FOURTH}"),
        ("--method LEAD --format Text", FIRST),
        ("--bullets", f"• {FIRST}"),
    ],
)
def test_the_summary_alone_goes_to_standard_output(run, options, expected):
    assert run(f"summarize --method lead a.txt {options}") == (0, f"{expected}\n", "")


def test_a_joint_summary_says_which_file_each_sentence_is_from(run):
    ran = run("summarize a.txt --method lead b.txt --sentences 2")
    assert ran.out == f"a.txt\n\n{FIRST}\n\nb.txt\n\nThe river flooded the lower town.\n"


def test_standard_input_is_read_as_bytes(run, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(PROSE.encode("utf-16"))))
    report = json.loads(run("summarize - --format json").out)
    assert report["documents"] == [{"source": "-", "language": "en", "text": PROSE.strip()}]
    assert report["method"] == Settings().method


def test_notes_go_to_standard_error_or_into_json(run):
    note = "No sentence holds the focus words."
    assert run("summarize a.txt --method lead --focus zebra").err == f"{note}\n"
    ran = run("summarize a.txt --method lead --focus zebra --format json")
    assert (json.loads(ran.out)["notes"], ran.err) == ([note], "")


def test_each_gives_a_json_line_a_file_in_order_and_goes_on_after_a_failure(run):
    ran = run("summarize --each --format json b.txt missing.txt a.txt")
    first, failed, last = map(json.loads, ran.out.splitlines())
    assert [one["documents"][0]["source"] for one in (first, last)] == ["b.txt", "a.txt"]
    assert (ran.status, list(failed), failed["source"]) == (1, ["source", "error"], "missing.txt")


def test_each_labels_plain_summaries(run):
    assert run("summarize --each --method lead .").out == (
        f"==> a.txt <==\n{FIRST}\n\n==> b.txt <==\nThe river flooded the lower town.\n"
    )


def test_wildcards_are_expanded_where_the_shell_has_left_them(run):
    Path("b.txt").rename("b[1].txt")
    lines = run("summarize --each --format json ?.txt b[1]* *.pdf").out.splitlines()
    first, second, failed = map(json.loads, lines)
    assert [one["documents"][0]["source"] for one in (first, second)] == ["a.txt", "b[1].txt"]
    assert failed["error"].startswith("*.pdf was not found.")


def test_the_file_that_output_is_redirected_to_is_no_part_of_its_folder(run, monkeypatch):
    Path("b.txt").unlink()
    with Path("all.txt").open("w") as file:
        monkeypatch.setattr(sys, "stdout", file)
        assert run("summarize . --method lead") == (0, "", "")
    assert Path("all.txt").read_text() == f"{FIRST}\n"


def test_a_failed_file_is_named_once_with_its_folder(run):
    Path("sub").mkdir()
    Path("sub/c.txt").touch()
    assert run("summarize --each .").err.startswith(f"{Path('sub/c.txt')} is empty. ")


def test_an_output_that_cannot_be_written_is_refused_before_anything_is_read(run):
    assert "folder does not exist" in run("summarize missing.txt --output no/s.txt").err


def test_each_into_a_folder_lists_what_it_skipped(run):
    Path("empty.txt").touch()
    ran = run("summarize --each . --output out --format markdown --method lead")
    assert (ran.status, ran.out) == (1, "")
    assert ran.err.startswith("Summaries written to out: 2.\nSkipped: 1.\n  empty.txt is empty.")
    assert {path.name for path in Path("out").glob("*.md")} == {
        "a.txt.summary.md",
        "b.txt.summary.md",
    }


def test_a_terminal_shows_a_folders_progress(run, monkeypatch):
    on_a_terminal(monkeypatch)
    assert " 50% Summarizing" in run("summarize --each . --output out").err
    assert " 50% Summarizing" in run("summarize --each .").err
    monkeypatch.setattr(sys.stdout, "seekable", lambda: False)
    assert run("summarize --each .").err == ""


@pytest.mark.parametrize("content", [None, b"", b" \n", b"\x89PNG\r\n\x1a\n" + bytes(range(256))])
def test_a_file_that_cannot_be_handled_gives_one_plain_message(run, content):
    if content is not None:
        Path("bad.txt").write_bytes(content)
    ran = run("summarize bad.txt")
    assert (ran.status, ran.out, ran.err.count("\n")) == (1, "", 1)
    assert "fault" not in ran.err


@pytest.mark.parametrize(
    "options",
    [
        *(f"--percent {number}" for number in ("nan", "inf", "0", "-5", "101", "many")),
        *(f"--{unit} {number}" for unit in ("words", "sentences") for number in (0, -1, 1.5)),
        "--percent 5 --words 5",
        "--words 5 --unit sentences",
        "--method best",
        "--language klingon",
        "--format pdf",
        "- -",
        "b.txt --format original",
        "b.txt --each --format html",
        "--output mine.skimlight",
        "--format html --output page.pdf",
        *(f"--output summary.{ending}" for ending in ("odt", "DOC", "rtf", "xlsx")),
    ],
)
def test_wrong_usage(run, options):
    ran = run(f"summarize a.txt {options}")
    assert (ran.status, ran.out) == (2, "")
    assert "error:" in ran.err


def test_a_binary_format_is_not_dumped_on_a_terminal(run, monkeypatch):
    on_a_terminal(monkeypatch)
    assert run("summarize a.txt --format docx")[:2] == (2, "")


def test_the_outputs_extension_chooses_the_format_unless_one_is_named(run):
    for name, opening in {"s.html": "<!DOCTYPE", "s.HTM": "<!DOCTYPE", "s.out": FIRST}.items():
        assert run(f"summarize a.txt --method lead --output {name}") == (0, "", "")
        assert Path(name).read_text().startswith(opening)
    assert SECOND not in Path("s.html").read_text()
    run("summarize a.txt --method lead --output s.html --format text")
    assert Path("s.html").read_text() == f"{FIRST}\n"


def test_an_input_is_never_the_output(run, monkeypatch):
    save(Work((Document((Block(FIRST),), "a.txt"),)), "w.skimlight", Progress())
    with Path("a.txt").open() as file:
        monkeypatch.setattr(sys, "stdin", file)
        for inputs in ("b.txt a.txt", "b.txt --reference a.txt", ".", "w.skimlight", "-"):
            assert "one of the originals" in run(f"summarize {inputs} --output ./a.txt").err
    assert Path("a.txt").read_text() == PROSE


def test_saved_work_keeps_its_marks_and_settings_unless_options_override_them(run):
    document = Document((Block(f"{FIRST} {SECOND} {THIRD}"), kept(FOURTH)))
    settings = Settings(method="lead", focus="ferry", length=Length(2, Unit.SENTENCES))
    save(Work((document,), settings), "w.skimlight", Progress())
    assert run("summarize w.skimlight").out == f"{THIRD}\n\n{FOURTH}\n"
    assert run("summarize w.skimlight --sentences 3").out == f"{FIRST} {THIRD}\n\n{FOURTH}\n"
    assert run("summarize w.skimlight --focus= --language en").out == f"{FIRST}\n\n{FOURTH}\n"


def test_saved_work_whose_documents_are_apart_gives_the_current_ones_summary(run):
    documents = Document((Block(FIRST),), "a.txt"), Document((Block(SECOND),), "b.txt")
    save(Work(documents, current=1, together=False), "w.skimlight", Progress())
    assert run("summarize w.skimlight --percent 100").out == f"{SECOND}\n"
    assert run("summarize w.skimlight --output a.txt").status == 1


def measures(run, line):
    return json.loads(run(f"summarize --method lead --format json {line}").out)["measures"]


def test_measures_come_only_when_asked_for(run):
    assert measures(run, "a.txt") == {}
    assert measures(run, "a.txt --measures")["compression"] == pytest.approx(9 / 33)


def test_text_says_what_each_measure_means_and_which_way_is_better(run):
    lines = run("summarize a.txt --method lead --measures").out.splitlines()
    assert lines[:3] == [FIRST, "", "Measures"]
    assert lines[4].startswith("• Length (compression): 27.3%. The summary's words")
    assert all(line.endswith("is better.") for line in lines[4:])


def test_a_reference_adds_rouge(run):
    Path("reference.txt").write_text("The harbour board closed.")
    found = measures(run, "a.txt --reference reference.txt")
    assert (found["rouge_1_recall"], found["rouge_1_precision"]) == pytest.approx((3 / 4, 3 / 9))


def test_keywords_on_separate_lines_are_separate_keywords(run):
    Path("lines.txt").write_text("crane\r\nharbour\r\n", encoding="utf-16")
    Path("one.txt").write_text("crane")
    both, one = (measures(run, f"a.txt --keywords {name}.txt") for name in ("lines", "one"))
    assert both["keyword_density"] == pytest.approx(2 * one["keyword_density"])
    assert one["keyword_density"] > 0


def test_keywords_can_be_piped_or_in_markdown(run, monkeypatch):
    Path("list.md").write_text("crane\nharbour\n")
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"crane\nharbour\n")))
    for name in ("list.md", "-"):
        # Six terms make 6 + 5 + 4 + 3 + 2 n-grams.
        assert measures(run, f"a.txt --keywords {name}")["keyword_density"] == 2 / 20


def test_the_password_opens_the_reference_too(run):
    Path("locked.pdf").write_bytes(locked_pdf("secret"))
    assert measures(run, "a.txt --reference locked.pdf --password secret")["rouge_1_precision"] == 1


def test_saved_work_is_measured_against_its_own_reference_and_picks(run):
    work = Work((Document((Block(PROSE.strip()),)),), reference=FIRST, own_picks=((3, 50),))
    save(work, "w.skimlight", Progress())
    found = measures(run, "w.skimlight --measures")
    assert (found["rouge_l_f"], found["picks_precision"], found["picks_recall"]) == (1, 1, 0.5)


def test_a_locked_file_needs_its_password(run):
    Path("locked.pdf").write_bytes(locked_pdf("secret"))
    ran = run("summarize locked.pdf")
    assert (ran.status, ran.out, "--password" in ran.err) == (1, "", True)
    assert "--password" in json.loads(run("summarize --each locked.pdf --format json").out)["error"]
    assert run("summarize locked.pdf --method lead --password secret").out == f"{FIRST} (p. 1)\n"


def test_a_terminal_asks_for_the_password_until_it_is_right_or_given_up(run, monkeypatch):
    Path("locked.pdf").write_bytes(locked_pdf("secret"))
    typed = ["wrong", "secret", "wrong", ""]
    on_a_terminal(monkeypatch)
    monkeypatch.setattr(terminal, "getpass", lambda prompt: typed.pop(0))
    assert run("summarize locked.pdf --method lead --format original --output c.pdf").status == 0
    assert run("summarize locked.pdf").status == 1
    assert not typed


def test_a_name_that_is_not_text_is_shown_harmlessly(run):
    ran = run("summarize gone\udcff\x1b[2J.txt")
    assert ran.status == 1
    assert "\x1b" not in ran.err


@needs_posix
def test_closed_standard_streams_cause_no_traceback():
    ran = subprocess.run(
        ["sh", "-c", '"$@" summarize - <&- >&-', "sh", *PROGRAM], stderr=subprocess.PIPE
    )
    assert (ran.returncode, ran.stderr[:24]) == (1, b"Standard input is empty.")


def test_output_is_utf8_whatever_the_systems_code_page():
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    ran = subprocess.run(
        [*PROGRAM, "summarize", "--percent", "жүз", "-"], capture_output=True, env=environment
    )
    assert "'жүз' is not a number" in ran.stderr.decode()


@needs_posix
def test_a_closed_pipe_ends_the_program_quietly():
    reading, writing = os.pipe()
    os.close(reading)
    ran = subprocess.run([*PROGRAM, "methods"], stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (ran.returncode, ran.stderr) == (141, b"")


@needs_posix
def test_output_that_is_cut_short_is_a_failure_even_when_unbuffered(tmp_path):
    ran = subprocess.run(
        ["sh", "-c", 'ulimit -f 1; "$@" methods > cut.txt', "sh", *PROGRAM],
        cwd=tmp_path,
        env=os.environ | {"PYTHONUNBUFFERED": "1", "PYTHONDONTWRITEBYTECODE": "1"},
        capture_output=True,
    )
    assert (ran.returncode, b"could not be written" in ran.stderr) == (1, True)


def test_ctrl_c_ends_the_program_quietly(run, monkeypatch):
    def interrupt(*arguments):
        signal.default_int_handler(signal.SIGINT, None)

    monkeypatch.setattr(os, "fsync", interrupt)
    assert run("summarize a.txt --output s.txt") == (130, "", "")
    assert sorted(path.name for path in Path().iterdir()) == ["a.txt", "b.txt"]
