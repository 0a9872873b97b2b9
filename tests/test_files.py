import errno
import os
import stat

import pytest

from engine.files import write_file
from engine.messages import SkimlightError
from tests.outputs import needs_posix


@pytest.fixture
def old(tmp_path):
    path = tmp_path / "old.txt"
    path.write_bytes(b"old")
    return path


def mode(path):
    return stat.S_IMODE(path.stat().st_mode)


def test_a_file_is_replaced_and_nothing_else_is_left(old):
    write_file(old, b"new")
    assert {path.name: path.read_bytes() for path in old.parent.iterdir()} == {"old.txt": b"new"}


@needs_posix
def test_a_new_file_has_the_usual_permissions_and_a_replaced_one_keeps_its_own(old):
    write_file(old.with_name("new.txt"), b"new")
    assert mode(old.with_name("new.txt")) == mode(old)
    old.chmod(0o640)
    write_file(old, b"new")
    assert mode(old) == 0o640


@needs_posix
def test_a_private_file_is_its_owners_alone_even_if_it_was_not_before(old):
    write_file(old, b"new", private=True)
    assert mode(old) == 0o600


@needs_posix
def test_writing_to_a_link_changes_the_file_and_keeps_the_link(old):
    link = old.with_name("link")
    link.symlink_to(old.name)
    write_file(link, b"new")
    assert link.is_symlink()
    assert old.read_bytes() == b"new"


@needs_posix
@pytest.mark.parametrize(
    "spelling", ["old.txt", "./sub/../old.txt", "soft", "hard", "here/old.txt", "no/../old.txt"]
)
def test_an_input_is_not_overwritten_under_any_spelling(old, spelling, monkeypatch):
    monkeypatch.chdir(old.parent)
    old.with_name("sub").mkdir()
    old.with_name("soft").symlink_to(old)
    old.with_name("hard").hardlink_to(old)
    old.with_name("here").symlink_to(".")
    with pytest.raises(SkimlightError, match="one of the originals"):
        write_file(spelling, b"new", [str(old)])
    assert old.read_bytes() == b"old"


def test_an_input_that_is_known_by_its_descriptor_is_not_overwritten(old):
    with old.open() as file, pytest.raises(SkimlightError, match="one of the originals"):
        write_file(old, b"new", [file.fileno()])


@needs_posix
def test_a_descriptors_name_is_written_to_and_not_replaced(old):
    with old.open("ab") as file:
        write_file(f"/dev/fd/{file.fileno()}", b" and new")
    assert old.read_bytes() == b"old and new"


@pytest.mark.parametrize(
    ("number", "advice"), [(errno.ENOSPC, "disk is full"), (errno.EROFS, "read-only")]
)
def test_a_failing_disk_leaves_the_previous_file_whole(old, monkeypatch, number, advice):
    def fail(descriptor):
        raise OSError(number, os.strerror(number))

    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(SkimlightError, match=advice):
        write_file(old, b"new")
    assert {path.name: path.read_bytes() for path in old.parent.iterdir()} == {"old.txt": b"old"}


def test_a_read_only_file_is_left_alone(old):
    old.chmod(0o444)
    if os.access(old, os.W_OK):
        pytest.skip("this user may write to anything")
    with pytest.raises(SkimlightError, match="read-only"):
        write_file(old, b"new")
    assert old.read_bytes() == b"old"


def test_a_missing_folder_and_a_folder_in_the_way_are_named_as_such(tmp_path):
    with pytest.raises(SkimlightError, match="folder does not exist"):
        write_file(tmp_path / "missing" / "new.txt", b"new")
    with pytest.raises(SkimlightError, match="It is a folder"):
        write_file(tmp_path, b"new")
