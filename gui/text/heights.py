"""Where each block of a text starts, when only a few of them have been measured."""

from bisect import bisect_left, bisect_right

GRAIN = 256  # estimates are whole multiples of 1/GRAIN, so that their sums are exact


class Heights:
    """A block's height is guessed from its length, and the guess is mended once it is measured.

    Only the errors of the measured blocks are kept, so nothing here grows with the text.
    """

    def __init__(self, per_character: float, per_block: float) -> None:
        self._per_character = round(per_character * GRAIN) / GRAIN
        self._per_block = round(per_block)
        self.measured: list[int] = []
        self._errors: list[float] = []

    def __contains__(self, number: int) -> bool:
        at = bisect_left(self.measured, number)
        return at < len(self.measured) and self.measured[at] == number

    def top(self, number: int, position: int) -> int:
        """Of the block with this number, which starts at this position in the text."""
        errors = sum(self._errors[: bisect_left(self.measured, number)])
        return int(position * self._per_character + number * self._per_block + errors)

    def measure(self, number: int, length: int, height: int) -> None:
        at = bisect_left(self.measured, number)
        self.measured.insert(at, number)
        self._errors.insert(at, height - length * self._per_character - self._per_block)

    def replace(self, first: int, last: int, grown: int) -> None:
        """The blocks from `first` to `last` gave way to others, `grown` more in number."""
        start, stop = bisect_left(self.measured, first), bisect_right(self.measured, last)
        self.measured[start:] = [number + grown for number in self.measured[stop:]]
        del self._errors[start:stop]
