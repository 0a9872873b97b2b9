import ast
import re
from pathlib import Path

POSSESSIVE_GROUP = re.compile(r"(?<!\\)\)(?:[*+?]|\{[\d,]+\})\+")
CHARACTER_CLASS = re.compile(r"(?<!\\)\[(?:\\.|[^\]\\])+\]")


def test_no_pattern_repeats_a_group_possessively():
    """Before Python 3.11.5, as in Debian 12, `(?:x)*+` matches wrongly or for ever.

    `(?>(?:x)*)` means the same, and works.
    """
    found = [
        (path.name, node.lineno)
        for path in (Path(__file__).parents[1] / "engine").rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Constant)
        and POSSESSIVE_GROUP.search(CHARACTER_CLASS.sub("x", str(node.value)))
    ]
    assert found == []
