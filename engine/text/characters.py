"""The characters that may stand in a block, and those that open and close a sentence."""

import re

# Qt starts a new paragraph or frame at some of these, and cannot store a lone surrogate.
FORBIDDEN = re.compile(
    r"[\x00-\x08\x0a-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufdd0\ufdd1\ufffe\uffff]"
)
UNSPACED = re.compile("[\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003ffff]")
SOFT_HYPHEN = "\u00ad"
OPENING = "\"'“‘„‚«‹»([{¿¡「『（_*"
CLOSING = "\"'”’“‘»›«)]}」』）_*"
AFTER_STOP = f"{CLOSING} "
STOPS = (*".?!…。？！؟।۔։።",)


def one_line(text: str) -> str:
    """The text with a space for each line break or control character, so offsets still hold."""
    return text if text.isprintable() else FORBIDDEN.sub(" ", text)


def ends_with_stop(text: str) -> bool:
    return text.rstrip(AFTER_STOP).endswith(STOPS)
