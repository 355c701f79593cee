"""Why a class list cannot be read."""

from collections.abc import Sequence


class UnclearList(ValueError):
    """`columns` holds a sample of each column, when choosing one would settle the matter."""

    def __init__(self, message: str, columns: Sequence[str] = ()) -> None:
        super().__init__(message)
        self.columns = tuple(columns)
