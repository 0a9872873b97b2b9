import json

import numpy
import pytest
import sentencex

from engine.resources import RESOURCES
from installers.components import Component, components_of
from installers.notices import is_copyleft, notice


@pytest.mark.parametrize(
    ("licence", "refused"),
    [
        ("GPL-3.0-only", True),
        ("AGPL-3.0-or-later", True),
        ("MIT AND GPL-2.0-only", True),
        ("GPL-2.0-only OR GPL-3.0-only", True),
        ("GNU General Public License v3 (GPLv3)", True),
        ("GNU Affero General Public License v3", True),
        ("MIT", False),
        ("LGPL-3.0-only OR GPL-2.0-only OR GPL-3.0-only", False),
        ("GNU Lesser General Public License v3 (LGPLv3)", False),
        ("GPL-3.0-only WITH GCC-exception-3.1", False),
    ],
)
def test_only_a_licence_that_forces_the_gpl_is_refused(licence, refused):
    assert is_copyleft(licence) == refused


@pytest.mark.parametrize(
    "component",
    [
        Component("culprit", "AGPL-3.0", ("text",)),
        Component("wrapper", "MIT", (), parts=(Component("culprit", "GPL-3.0", ()),)),
        Component("culprit", "", ()),
    ],
)
def test_gpl_code_or_code_with_no_licence_stops_the_build(component):
    with pytest.raises(ValueError, match="culprit"):
        notice([component])


def test_the_notice_has_the_terms_of_just_the_owners_of_the_files():
    components = components_of([numpy.__file__, sentencex.__file__, json.__file__])
    names = [component.title.split()[0] for component in components]
    assert names == ["numpy", "Python", "sentencex"]
    text = notice(components)
    for words in ("NumPy Developers", "PYTHON SOFTWARE FOUNDATION", "- pyo3 ", "GNU LESSER"):
        assert words in text


def test_a_file_that_no_package_owns_stops_the_build(tmp_path):
    with pytest.raises(LookupError, match="stray"):
        components_of([str(tmp_path / "stray.so")])


@pytest.mark.parametrize("licence", ["../LICENSE", "wordnet/LICENSE"])
def test_the_committed_notices_follow_their_licences(licence):
    notices = [path.read_text(encoding="utf-8") for path in (RESOURCES / "notices").iterdir()]
    assert any((RESOURCES / licence).read_text(encoding="utf-8") in text for text in notices)
