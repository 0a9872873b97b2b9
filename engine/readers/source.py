"""What a reader is given."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Source:
    """A file's bytes. `name` is what messages call it."""

    name: str
    data: bytes = field(repr=False)
    password: str | None = field(default=None, repr=False)
