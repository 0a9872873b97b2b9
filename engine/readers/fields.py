"""Word's fields: an instruction, which is not shown, and after a separator its result."""

_DEEPEST = 64

Fields = tuple[bool, ...]  # for each open field, whether its instruction is still going on


def after_mark(fields: Fields, mark: str) -> Fields:
    if mark == "begin":
        return (*fields[-_DEEPEST:], True)
    return (*fields[:-1], False) if mark == "separate" and fields else fields[:-1]
