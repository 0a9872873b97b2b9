"""Characters that formatting changes: raised figures, and the letters of the Symbol font."""

_RAISED = str.maketrans("0123456789+-−", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻")
_SYMBOLS = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIKLMNOPQRSTUWXYZ£³´¸®¬¹»º¥·×-¢Öå¶",
    "αβχδεφγηιϕκλμνοπθρστυϖωξψζΑΒΧΔΕΦΓΗΙΚΛΜΝΟΠΘΡΣΤΥΩΞΨΖ≤≥×÷→←≠≈≡∞•⋅−′√∑∂",
)
# Programs also store the font's codes in Unicode's private area.
_SYMBOLS |= {0xF000 + code: _SYMBOLS.get(code, code) for code in range(0x20, 0x100)}


def raised(text: str) -> str:
    """Superscript figures as such, one for one, so that 10⁶ does not turn into 106."""
    if text == "/":  # all that is left of a footnote's sign written as 1/
        return " "
    return text if any(map(str.isalpha, text)) else text.translate(_RAISED)


def from_symbol_font(text: str) -> str:
    return text.translate(_SYMBOLS)
