"""The widget for whatever changes while a class plays."""

from collections.abc import Callable, Mapping

import anywidget
import traitlets
from msgspec import to_builtins

from trashkit.art.svg import Picture
from trashkit.teaching.language.phrases import Phrases
from trashkit.views import script, styles, translations
from trashkit.widgets.classroom.parts import AnyPart, PartMessage


class Live(anywidget.AnyWidget):
    """Draws one of the parts in `views/teacher/live.js`."""

    _esm = script("widget/live.js")
    _styles = traitlets.Unicode(styles("widget/live.js")).tag(sync=True)
    _pictures = traitlets.Dict().tag(sync=True)
    _state = traitlets.Dict().tag(sync=True)
    _words = traitlets.Dict().tag(sync=True)

    def __init__(
        self, words: Phrases, listen: Callable[[PartMessage], object] | None = None
    ) -> None:
        super().__init__(_words=translations("teacher", words.say))
        if listen:
            self.on_msg(lambda _, message, _buffers: listen(message))

    def show(self, state: AnyPart, pictures: Mapping[str, Picture] | None = None) -> None:
        with self.hold_sync():
            self._pictures = {name: str(art) for name, art in (pictures or {}).items()}
            self._state = to_builtins(state)


def upload(
    words: Phrases, label: str, largest: int, chosen: Callable[[str, bytes | None], None]
) -> Live:
    """`chosen` gets the file's name, and its content unless that is larger than `largest`."""

    def hear(_widget: Live, message: PartMessage, buffers: list[memoryview]) -> None:
        chosen(message["file"], bytes(buffers[0]) if buffers else None)

    picker = Live(words)
    picker.on_msg(hear)
    picker.show({"part": "upload", "label": label, "largest": largest})
    return picker
