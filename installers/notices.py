"""The notice of the bundled libraries, which About shows. Making it refuses any GPL code."""

import re
from collections.abc import Sequence

from installers.components import Component
from installers.product import INSTALLERS

LICENCES = INSTALLERS / "licences"
OPENING = ("qt.txt", "runtimes.txt")
CLOSING = ("MIT.txt", "LGPL-2.1.txt", "LGPL-3.txt", "GPL-3.txt")
RULE = "\n\n" + "=" * 60 + "\n"
GPL = re.compile(r"\bA?GPL|(?<!Lesser )(?<!Library )General Public")


def notice(components: Sequence[Component]) -> str:
    for component in components:
        for one in (component, *component.parts):
            if is_copyleft(one.licence):
                raise ValueError(f"{one.title} is under {one.licence}, and may not be bundled.")
        if not (component.licence or component.texts):
            raise ValueError(f"{component.title} states no licence, and may not be bundled.")
    listed = "\n".join(["Libraries in this copy of Skimlight\n", *map(_line, components)])
    sections = [listed, *map(_kept, OPENING), *map(_section, components), *map(_kept, CLOSING)]
    return RULE.lstrip() + RULE.join(sections) + "\n"


def is_copyleft(licence: str) -> bool:
    """Whether a licence leaves no choice but the GPL or AGPL, with no exception for linking."""
    return any(
        all(GPL.search(choice) and "exception" not in choice for choice in part.split(" OR "))
        for part in licence.split(" AND ")
    )


def _line(component: Component) -> str:
    return f"- {component.title}: {component.licence or 'see below'}"


def _section(component: Component) -> str:
    parts = ["\n".join(["It includes:", *map(_line, component.parts)])] if component.parts else []
    return "\n\n".join([component.title, *(component.texts or [component.licence]), *parts])


def _kept(name: str) -> str:
    return (LICENCES / name).read_text(encoding="utf-8").strip()
