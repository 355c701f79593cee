"""Reads a list as a teacher would type or paste it."""

import re
from itertools import islice

from trashkit.errors import BadSetting

LONGEST_TEXT = 2000
_BULLET = re.compile(r"^\s*(?:\d+[.)]|[-*•])\s+", re.MULTILINE)
_WITH_THOUSANDS = re.compile(r"-?\d{1,3}(?:,\d{3})+")
_WITH_DECIMAL_COMMA = re.compile(r"-?\d+,\d+")
_TO = r"\s*(?:[-\N{EN DASH}…]|\.{2,3}|\sto\s)\s*"
_NUMBER_RUN = re.compile(rf"(-?\d{{1,9}}){_TO}(-?\d{{1,9}})(?:\s+by\s+(\d{{1,9}})s?)?")
_LETTER_RUN = re.compile(rf"([A-Z]){_TO}([A-Z])|([a-z]){_TO}([a-z])")
_AND_SO_ON = re.compile(r"(-?\d{1,9})[,\s]+(-?\d{1,9})[,\s]*(?:…|\.{3})[,\s]*(-?\d{1,9})$")


def read_list(text: str, most: int) -> list[str]:
    """The items of "a, b, c", of one a line, or of a run such as "96-105" or "5, 10, ... 50".

    A run is cut off just past `most`, which is enough for the caller to refuse it.
    """
    if len(text) > LONGEST_TEXT:
        raise BadSetting(f"The list is longer than {LONGEST_TEXT} characters.")
    text = text.lstrip("\ufeff").strip().removesuffix(".")
    if run := _NUMBER_RUN.fullmatch(text):
        first, last, step = int(run[1]), int(run[2]), int(run[3] or 1)
        return _run(first, last, step if first <= last else -step, most)
    if run := _LETTER_RUN.fullmatch(text):
        first, last = (ord(letter) for letter in run.groups() if letter)
        return [chr(int(code)) for code in _run(first, last, 1 if first <= last else -1, most)]
    if run := _AND_SO_ON.search(text):
        first, second, last = map(int, run.groups())
        return _items(text[: run.start()]) + _run(first, last, second - first, most)
    return _items(text)


def _run(first: int, last: int, step: int, most: int) -> list[str]:
    numbers = range(first, last + (1 if step > 0 else -1), step) if step else range(0)
    if not numbers or numbers[-1] != last:
        raise BadSetting(f"Counting from {first} in steps of {step} never lands on {last}.")
    return [str(number) for number in islice(numbers, most + 1)]


def _items(text: str) -> list[str]:
    pieces = re.split(r"[\r\n;\t]", _BULLET.sub("", text))
    commas_may_be_decimal = len(pieces) > 1
    if len(pieces) == 1 and not re.search(r",\s|,\D", text):
        pieces = text.split()
    items = []
    for piece in pieces:
        for item in re.split(r",(?!\d)|(?<!\d),", piece):
            items += _split_digits(item.strip(), item == text, commas_may_be_decimal)
    return [item for item in items if item]


def _split_digits(item: str, alone: bool, may_be_decimal: bool) -> list[str]:
    """A comma between digits may part two numbers, or belong to one."""
    if "," not in item or (not alone and _WITH_THOUSANDS.fullmatch(item)):
        return [item]
    if may_be_decimal and _WITH_DECIMAL_COMMA.fullmatch(item):
        return [item]
    if (_WITH_DECIMAL_COMMA.fullmatch(item) and not alone) or re.search(r",0\d", item):
        raise BadSetting(
            f"{item} could be one number or several. "
            "Put a space after each comma, or type one item on each line."
        )
    return item.split(",")
