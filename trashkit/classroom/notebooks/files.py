"""Finds the handed-in files in folders and archives."""

import zlib
from collections.abc import Iterable, Iterator
from datetime import datetime
from io import BytesIO
from pathlib import Path, PurePosixPath
from typing import IO, NamedTuple
from zipfile import BadZipFile, ZipFile, ZipInfo

from trashkit.classroom.notebooks.reading import LARGEST_NOTEBOOK
from trashkit.errors import Refused

MOST_FILES, MOST_BYTES = 2000, 500_000_000  # in an archive, once unpacked
_DEEPEST = 2  # A student may zip their own work.
_LITTER = ("__MACOSX", "Thumbs.db", "desktop.ini")
_UNREADABLE = (BadZipFile, zlib.error, RuntimeError, ValueError, EOFError, OSError)


class HandedFile(NamedTuple):
    """`content` is why it could not be had, if it could not. `saved` is the file's own date."""

    path: PurePosixPath
    content: bytes | Refused
    saved: float = 0


def is_litter(path: PurePosixPath) -> bool:
    return any(part.startswith(".") or part in _LITTER for part in path.parts)


def too_much(files: int, size: int) -> Refused | None:
    if files <= MOST_FILES and size <= MOST_BYTES:
        return None
    limits = {"files": MOST_FILES, "size": MOST_BYTES // 10**6}
    return Refused("It holds over {files} files or {size} MB.", **limits)


def files_at(paths: Iterable[Path]) -> Iterator[HandedFile]:
    for given in paths:
        within = sorted(given.rglob("*")) if given.is_dir() else [given]
        for path in within:
            if path.is_dir() or is_litter(PurePosixPath(*path.relative_to(given).parts)):
                continue
            name = PurePosixPath(path.as_posix())
            try:
                with path.open("rb") as file:
                    yield from files_in(name, file, path.stat().st_mtime)
            except OSError as error:
                yield HandedFile(name, Refused("It cannot be read: {why}.", why=error.strerror))


def files_in(path: PurePosixPath, file: IO[bytes], saved: float = 0) -> Iterator[HandedFile]:
    """The file itself, or what it holds if it is a zip."""
    if path.suffix.lower() == ".zip":
        return _Unpacking().files(path, file, _DEEPEST)
    return iter([HandedFile(path, file.read(LARGEST_NOTEBOOK + 1), saved)])


class _Unpacking:
    """The limits are for an archive together with those inside it."""

    def __init__(self) -> None:
        self._files = self._bytes = 0

    def files(self, path: PurePosixPath, file: IO[bytes], depth: int) -> Iterator[HandedFile]:
        try:
            archive = ZipFile(file)
        except _UNREADABLE:
            yield HandedFile(path, Refused("It is not a zip file, or it is damaged."))
            return
        members = [each for each in archive.infolist() if not each.filename.endswith("/")]
        files, size = self._files + len(members), self._bytes + sum(m.file_size for m in members)
        if why := too_much(files, size):
            yield HandedFile(path, why)
            return
        self._files, self._bytes = files, size
        for member in members:
            name = PurePosixPath(member.filename.replace("\\", "/").lstrip("/"))
            if not is_litter(name):
                yield from self._member(path / name, archive, member, depth)

    def _member(
        self, path: PurePosixPath, archive: ZipFile, member: ZipInfo, depth: int
    ) -> Iterator[HandedFile]:
        try:
            with archive.open(member) as file:
                content = file.read(LARGEST_NOTEBOOK + 1)
        except _UNREADABLE:
            yield HandedFile(path, Refused("It is damaged, or needs a password."))
            return
        if path.suffix.lower() == ".zip" and depth > 1:
            yield from self.files(path, BytesIO(content), depth - 1)
        else:
            yield HandedFile(path, content, _saved(member))


def _saved(member: ZipInfo) -> float:
    try:
        return datetime(*member.date_time).timestamp()
    except (ValueError, OSError):
        return 0
