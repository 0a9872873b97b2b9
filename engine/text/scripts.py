"""What a sample's letters alone say about its language."""

import re
import unicodedata

from engine.text.characters import UNSPACED

NOT_LATIN = re.compile("[\\u0370-\\u1dff\\u1f00-\\u1fff\\u3040-\\ud7ff\\U00010000-\\U000103ff]+")
LATIN = re.compile("[a-z]")
# chardet has no models for these scripts, each of which has one chief language.
SCRIPTS = {
    "ARMENIAN": "hy",
    "BENGALI": "bn",
    "DEVANAGARI": "hi",
    "ETHIOPIC": "am",
    "GEORGIAN": "ka",
    "GUJARATI": "gu",
    "GURMUKHI": "pa",
    "KANNADA": "kn",
    "KHMER": "km",
    "LAO": "lo",
    "MALAYALAM": "ml",
    "MYANMAR": "my",
    "SINHALA": "si",
    "TAMIL": "ta",
    "TELUGU": "te",
    "TIBETAN": "bo",
}


def in_main_script(text: str) -> str:
    """In lower case, and without quoted words in another script, which chardet would overrate."""
    text = unicodedata.normalize("NFKC", text).lower()
    others = " ".join(NOT_LATIN.findall(text))
    if not others:
        return text
    weight = len(others) + 2 * len(UNSPACED.findall(others))
    return others if weight * 2 > len(LATIN.findall(text)) else NOT_LATIN.sub("", text)


def guess_code(text: str) -> str:
    """A language's code, or "" if there is nothing to go by."""
    import chardet

    script = unicodedata.name(text[:1] or " ", "").partition(" ")[0]
    return SCRIPTS.get(script) or chardet.detect(text.encode(errors="ignore"))["language"] or ""
