"""Text in Office's shapes, on slides and in diagrams (ECMA-376 part 1, section 21.1)."""

import re
from collections.abc import Mapping

from engine.document import Block, Kind
from engine.readers.formulas import spelled
from engine.readers.letters import from_symbol_font, raised
from engine.readers.numbering import DEPTHS, Counter, Level, whole_number
from engine.readers.package import Element, attribute, children, local
from engine.readers.paragraphs import paragraph_blocks

Bullets = Mapping[int, Level]  # by depth

_UNMARKED = Level("")
_NUMBER_STYLES = {"alphaLc": "a", "alphaUc": "A", "romanLc": "i", "romanUc": "I"}
_NUMBER_PATTERNS = {"ParenBoth": "({})", "ParenR": "{})", "Plain": "{}"}
_ESCAPED_CONTROL = re.compile("_x00([01][0-9A-F])_")


def text_blocks(body: Element, kind: Kind, bullets: Bullets) -> list[Block]:
    """A count goes on past deeper items, and starts again after any other at its own depth."""
    blocks = []
    counter, last = Counter(), dict[int, Level]()
    for child in body:
        name = local(child.tag)
        if name == "lstStyle" and len(child):
            bullets = {**bullets, **bullets_in(child)}
        elif name == "p" and (text := "".join(map(_run_text, child))).strip():
            properties = child[0]
            depth = min(whole_number(properties.get("lvl"), 0), DEPTHS - 1)
            level = _bullet(properties, depth) or bullets.get(depth, _UNMARKED)
            restart = None if last.get(depth) == level else level.start
            last[depth] = level
            label = counter.label(last, depth, restart)
            own = Kind.FURNITURE if _is_slide_number(child, text) else kind
            blocks += paragraph_blocks(Block(text, own, int(own is Kind.HEADING)), label)
    return blocks


def diagram_blocks(data: Element) -> list[Block]:
    """The text of a SmartArt diagram, point by point."""
    bodies = data.iterfind("{*}ptLst/{*}pt/{*}t")
    return [block for body in bodies for block in text_blocks(body, Kind.BODY, {})]


def bullets_in(list_style: Element | None) -> Bullets:
    depths = ((whole_number(name[3:4], 0) - 1, one) for name, one in children(list_style).items())
    return {depth: level for depth, one in depths if (level := _bullet(one, depth))}


def _is_slide_number(paragraph: Element, text: str) -> bool:
    fields = paragraph.iterchildren("{*}fld")
    return any(one.get("type") == "slidenum" and _run_text(one) == text for one in fields)


def _bullet(properties: Element, depth: int) -> Level | None:
    for setting in properties:
        match local(setting.tag):
            case "buNone":
                return _UNMARKED
            case "buChar" | "buBlip":
                return Level()
            case "buAutoNum":
                return _numbered(setting, depth)
    return None


def _numbered(setting: Element, depth: int) -> Level:
    scheme = setting.get("type", "")
    pattern = next((one for end, one in _NUMBER_PATTERNS.items() if scheme.endswith(end)), "{}.")
    start = whole_number(setting.get("startAt"), 1)
    return Level(pattern.format(f"%{depth + 1}"), _NUMBER_STYLES.get(scheme[:7], "1"), start)


def _run_text(run: Element) -> str:
    name = local(run.tag)
    if name == "br":
        return "\n"
    if name in ("m", "AlternateContent"):
        return spelled(run)
    parts = children(run)
    text = parts["t"].text or "" if "t" in parts else ""
    if "_x" in text:
        text = _ESCAPED_CONTROL.sub(lambda code: chr(int(code[1], 16)).replace("\v", "\n"), text)
    if "rPr" not in parts:
        return text
    if attribute(children(parts["rPr"]).get("latin"), "typeface") == "Symbol":
        text = from_symbol_font(text)
    rise = parts["rPr"].get("baseline", "").rstrip("%")
    return raised(text) if whole_number(rise, 0) else text
