from pathlib import PurePath

from engine.document import Document
from engine.names import source_names


def test_sources_show_only_the_folders_that_tell_them_apart():
    sources = ("/home/may/a.txt", "/home/june/a.txt", "/home/b.txt", "", "/home/b.txt")
    names = source_names([Document(source=source) for source in sources])
    may, june = str(PurePath("may/a.txt")), str(PurePath("june/a.txt"))
    assert [str(name) for name in names] == [may, june, "b.txt", "Text 4", "b.txt"]
