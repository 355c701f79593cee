"""The ES modules and CSS that draw activities. There is no build step."""

from functools import cache
from importlib.resources import files


@cache
def sources(ending: str, folder: str = ".") -> dict[str, str]:
    """The text of every ".js" or ".css" file here, or in a folder here, by name."""
    found = (file for file in (files(__package__) / folder).iterdir() if file.name.endswith(ending))
    return {file.name: file.read_text(encoding="utf-8") for file in sorted(found, key=str)}
