"""A class's own data, for the lessons."""

from __future__ import annotations

from contextlib import ExitStack
from os import PathLike
from pathlib import Path
from shutil import copyfileobj
from tempfile import TemporaryFile
from typing import IO, TYPE_CHECKING, cast
from weakref import finalize

from trashkit.classroom.reports.sheets import SHEETS
from trashkit.classroom.storage.class_file import open_class
from trashkit.classroom.storage.model import WholeClass
from trashkit.teaching.language.phrases import Phrases

if TYPE_CHECKING:
    from pandas import DataFrame


def _as_frame(name: str) -> DataFrame:
    """A property that reads that sheet afresh. It is typed as the value that it gives."""

    def read(data: ClassData) -> DataFrame:
        from pandas import DataFrame

        rows, headings = SHEETS[name].rows(data._whole), SHEETS[name].headings(Phrases())
        return DataFrame(rows, columns=headings).convert_dtypes()

    return cast("DataFrame", property(read))


class ClassData:
    """What the class did, with each sheet as a DataFrame."""

    rolls = _as_frame("rolls")
    rounds = _as_frame("rounds")
    first_tries = _as_frame("first_tries")
    report = _as_frame("report")
    skills = _as_frame("skills")
    checks = _as_frame("checks")
    predictions = _as_frame("predictions")
    experiments = _as_frame("experiments")
    exercises = _as_frame("exercises")

    def __init__(self, whole: WholeClass) -> None:
        self._whole = whole
        self.name = whole.info.name

    @classmethod
    def read(cls, path: str | PathLike[str]) -> ClassData:
        """From a file that the dashboard downloaded."""
        with Path(path).open("rb") as file:
            return cls.copied_from(file)

    @classmethod
    def copied_from(cls, download: IO[bytes]) -> ClassData:
        """Each sheet is read from a copy of the file, since a year would not fit in memory."""
        with ExitStack() as opened:
            copyfileobj(download, copy := opened.enter_context(TemporaryFile()))
            data = cls(open_class(copy))
            finalize(data, opened.pop_all().close)
        return data

    def __repr__(self) -> str:
        return f"<{self.name}: {len(self._whole.info.pupils)} children>"
