"""Every word that a child sees or hears passes through here, to be translated."""

from gettext import NullTranslations

from trashkit.errors import require_choice

LANGUAGES = {"en": "English"}


def phrase(message: str) -> str:
    """Mark words for the catalogue where the language is not known yet."""
    return message


class Phrases:
    def __init__(self, language: str = "en") -> None:
        require_choice("The language", language, LANGUAGES)
        self.language = language
        self._catalogue = NullTranslations()

    def say(self, message: str, **fields: object) -> str:
        translated = self._catalogue.gettext(message) if message else ""
        # With no fields these may be a teacher's own words, whose braces are just braces.
        return translated.format(**fields) if fields else translated

    def count(self, one: str, many: str, n: int, **fields: object) -> str:
        return self._catalogue.ngettext(one, many, n).format(n=n, **fields)

    def both(self, items: list[str]) -> str:
        if len(items) < 2:
            return "".join(items)
        return self.say("{some} and {last}", some=", ".join(items[:-1]), last=items[-1])
