"""What the wording of a line says about its being a heading, before its neighbours are asked."""

import re

from engine.text.characters import CLOSING, OPENING, STOPS, UNSPACED, ends_with_stop
from engine.text.markers import opens_item

LONGEST = 18  # words
_ORDINAL = (
    r"(?:\d+(?:\.\d+)*[A-Z]?|(?-i:[IVXLC]+|[A-ZА-Я])|one|two|three|four|five|six|seven|eight|nine"
    r"|ten|eleven|twelve|\w{3,5}teen|first|second|third|первая|вторая|третья|четвертая|пятая)"
)
PART = re.compile(
    r"(?:(?P<major>book|part|volume|title|act|часть|книга|том|раздел|teil|partie|parte|deel)"
    r"|chapter|section|sec\.|article|appendix|annex|schedule|exhibit|scene|§|глава|статья"
    r"|приложение|kapitel|anhang|chapitre|annexe|capítulo|capitolo|hoofdstuk)"
    rf" {_ORDINAL}(?:$|[.:](?!\d)| ?[-–—]| (?-i:(?![a-zа-я(])))"
    r"|\d+[- ](?:тарау|бап|бөлім)\b\.?|第.{1,4}[章节節]|(?:appendix|приложение)$",
    re.IGNORECASE,
)
SECTION_NUMBER = re.compile(r"(?:(\d{1,2}(?:\.\d{1,2}){0,4})\.?|[IVX]{1,5}\.|[A-H]\.)\s+(?=\w)")
HASHES = re.compile(r"(#{1,6}) +\S")
PROSE_MARKS = re.compile(r"[^\W\d]{4}\. |[;=。]|://|@")
UNFINISHED = (*",;:—–-，", " and", " or", " the", " of", " и")


def looks_like_heading(text: str, longest: int = LONGEST) -> bool:
    """Short, and not punctuated like a sentence."""
    bare = text.rstrip(CLOSING)
    if not bare or bare.endswith(UNFINISHED) or (text[0] in OPENING and bare.endswith(STOPS)):
        return False
    if part := PART.match(text):
        return _names_a_part(text[part.end() :].strip(), longest)
    if not (text[0].isalnum() or text[0] in "\"“«'‘¿"):
        return bool(HASHES.match(text))
    number = SECTION_NUMBER.match(text)
    name = text[number.end() :] if number else text
    if ends_with_stop(name):
        return _heads_despite_stop(name, bool(number))
    if starts_in_lower_case(name) or PROSE_MARKS.search(name) or (not number and opens_item(text)):
        return False
    balanced = name.count("(") == name.count(")")
    return balanced and word_count(name) <= longest and any(map(str.isalpha, name))


def starts_in_lower_case(text: str) -> bool:
    """Not counting a name such as "iPhone" or "p53"."""
    first = text.partition(" ")[0]
    return first[:1].islower() and first.islower() and not any(map(str.isdigit, first))


def is_capitalised(text: str) -> bool:
    """Like This, or in Capitals."""
    words = text.split()
    if any(word.islower() for word in words if len(word) > 5):
        return False
    return 2 * sum(word[0].isupper() for word in words) > len(words)


def word_count(text: str) -> int:
    return len(text.split()) + len(UNSPACED.findall(text)) // 2


def _names_a_part(name: str, longest: int) -> bool:
    """What follows "Chapter 3." may be its name, or already its first sentence."""
    words = word_count(name)
    if not ends_with_stop(name):
        return words <= longest
    if name.isupper():
        return words <= longest and not PROSE_MARKS.search(name)
    return words <= 2 or (words <= longest and is_capitalised(name))


def _heads_despite_stop(name: str, numbered: bool) -> bool:
    if name[-1] == "?":
        fits = is_capitalised(name) and not name.isupper() and 2 < word_count(name) <= LONGEST
    elif numbered:
        fits = name[-1] == "." and len(name) > 6 and is_capitalised(name) and word_count(name) <= 5
    else:
        fits = name[-1] == "." and len(name) > 6 and name.isupper() and word_count(name) <= 2
    if not (fits and name[0].isupper()):
        return False
    return not (PROSE_MARKS.search(name) or "? " in name or "! " in name)
