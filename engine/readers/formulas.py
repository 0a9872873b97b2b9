"""Formulas on one line: (a+b)/2, x^2, √y. Office and MathML differ only in naming the parts."""

from itertools import islice

from engine.readers.package import Element, attribute, children, local

_SIGNS = {"num": "", "den": "/", "sup": "^", "sub": "_", "lim": "_", "radicand": "√", "deg": "^"}
# MathML knows a part by its place.
_PLACES = {
    "mfrac": ("num", "den"),
    "mroot": ("radicand", "deg"),
    **dict.fromkeys(("msup", "mover"), ("", "sup")),
    **dict.fromkeys(("msub", "munder"), ("", "sub")),
    **dict.fromkeys(("msubsup", "munderover"), ("", "sub", "sup")),
}
_LONGEST_TERM = 100  # pieces of text
_NOT_SHOWN = ("annotation", "annotation-xml", "mphantom", "Fallback")
_UNSEEN_OPERATORS = dict.fromkeys(range(0x2061, 0x2065))


def spelled(part: Element) -> str:
    name = _name(part)
    if name in _NOT_SHOWN:
        return ""
    inner = part.text or ""
    if len(part):  # White space between the parts only lays out the markup.
        inner = inner.strip() + "".join(spelled(one) + (one.tail or "").strip() for one in part)
    before, after = signs_around(part)
    return before + inner.replace("\n", " ").translate(_UNSEEN_OPERATORS) + after


def signs_around(part: Element) -> tuple[str, str]:
    """What is drawn around a part of a formula, and is not in its text."""
    role = _role(part)
    if role in _SIGNS:
        return _signed(_SIGNS[role], part)
    if role == "d":
        return _setting(part, "begChr", "("), _setting(part, "endChr", ")")
    if role == "mfenced":
        return part.get("open", "("), part.get("close", ")")
    if role == "nary":
        return _setting(part, "chr", "∫"), ""
    if role == "mi" and len(part.text or "") > 1:  # a word, such as log
        return "", " "
    return {"next": ", ", "operand": " ", "mspace": " "}.get(role, ""), ""


def _role(part: Element) -> str:
    name, outer, earlier = _name(part), _name(part.getparent()), part.getprevious()
    if outer in _PLACES:
        place = 0 if earlier is None else 1 if earlier.getprevious() is None else 2
        if role := "".join(_PLACES[outer][place : place + 1]):
            return role
    if name == "msqrt" or (outer, name) == ("rad", "e"):
        return "radicand"
    if name == "e" and outer in ("nary", "func"):
        return "operand"
    is_listed = name in ("e", "mr", "mtr", "mtd") and _name(earlier) == name
    return "next" if is_listed or (outer == "mfenced" and earlier is not None) else name


def _signed(sign: str, part: Element) -> tuple[str, str]:
    text = "".join("".join(islice(part.itertext(), _LONGEST_TERM)).split())
    if not text:
        return "", ""
    is_one_term = len(text) == 1 or text.lstrip("-−").replace(".", "").isalnum()
    return (sign, "") if is_one_term else (f"{sign}(", ")")


def _setting(part: Element, name: str, default: str) -> str:
    return attribute(children(part.find(f"{{*}}{_name(part)}Pr")).get(name), "val", default)


def _name(element: Element | None) -> str:
    """The HTML parser leaves a namespace's prefix in the tag."""
    return "" if element is None else local(element.tag).rpartition(":")[2]
