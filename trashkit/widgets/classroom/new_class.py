"""The form that makes a class: from pasted names, a file, a head count, or a saved class."""

import re
from collections.abc import Callable

import ipywidgets as w

from trashkit.art import figures
from trashkit.classroom.errors import MOST_PUPILS, UnclearList
from trashkit.classroom.lists.class_list import ClassList, read_class_list
from trashkit.classroom.lists.grids import ENCODINGS, EXCELS_ENCODING, LARGEST_FILE, needs_encoding
from trashkit.classroom.lists.names import display_names, picture_names, pictures_for
from trashkit.classroom.lists.one_name import NAMELESS, Name
from trashkit.server.binder import on_binder
from trashkit.teaching.language.phrases import phrase
from trashkit.widgets.classroom.feed import Feed
from trashkit.widgets.classroom.live import Live, upload
from trashkit.widgets.classroom.parts import PartMessage
from trashkit.widgets.controls import (
    field,
    flow,
    heading,
    language_options,
    note,
    push,
    reveal,
    switch,
    watched,
)

_HEAD_COUNT = re.compile(r"\s*(\d{1,9}) *(children|kids|pupils|students|niños|alumnos)?\s*")
_INVITATION = phrase(
    "Paste names, upload a list, or give a head count. The class will show here first."
)
_NOT_UTF8 = phrase("This file is not UTF-8. If letters look wrong, choose another encoding.")


class NewClass:
    def __init__(self, feed: Feed, base_url: str, done: Callable[[], None]) -> None:
        self._feed, self._done = feed, done
        self._words, say = feed.words, feed.words.say
        self._source: str | bytes = ""
        self._names: list[str] = []
        wide = {"description_width": "9.5em"}
        self._pasted = field(say("Names"), rows=8, style={"description_width": "4.8em"})
        self._pasted.placeholder = say("Paste or type them, one on each line")
        self._count = field(say("Or a head count"), placeholder=say("such as 23"), style=wide)
        self._column = w.Dropdown(description=say("Names are in"), style=wide)
        self._family = w.Dropdown(description=say("Family names in"), style=wide)
        encodings = [(say(name), code) for code, name in ENCODINGS.items()]
        self._encoding = w.Dropdown(description=say("Encoding"), options=encodings, style=wide)
        self._in_full = switch(say("Keep the names just as they are"))
        self._all_lines = switch(say("Those are pupils too"))
        self._pictures = switch(say("Use picture names, and keep no real ones"))
        # There the server is someone else's.
        self._pictures.value = on_binder()
        self._title = w.Text(description=say("Class name"), value=say("My class"), style=wide)
        # See views/voila/draft.js.
        for typed in (self._pasted, self._count, self._title):
            typed.add_class("trashkit-draft")
        self._language = w.Dropdown(
            description=say("Pupils' language"),
            options=language_options(),
            value=feed.words.language,
            style=wide,
        )
        self._use = push(say("Use this class"), self._create, "success").add_class("trashkit-big")
        self.cancel = push(say("Cancel"), done)
        self._preview = Live(feed.words)
        self._columns = w.VBox([self._column, self._family])
        saved_class = Live(feed.words, self._hear_of_loading)
        saved_class.show({"part": "load", "base_url": base_url})
        a_list = upload(feed.words, say("Upload a list"), LARGEST_FILE, self._list_chosen)
        pickers = flow(a_list, saved_class)
        side = [
            heading(say("Who is in your class?")), self._pasted, pickers,
            self._encoding, self._columns,
            self._count, self._title, self._language, self._in_full, self._pictures, self._use,
            self.cancel, note(say("Only the names in the preview are kept.")),
        ]  # fmt: skip
        self.box = w.Box(
            [
                w.VBox(side).add_class("trashkit-side").add_class("trashkit-wide"),
                w.VBox([self._preview, self._all_lines]).add_class("trashkit-middle"),
            ]
        ).add_class("trashkit-columns")
        watched(self._pasted, lambda text: self._new_source(text, self._pasted))
        watched(self._count, lambda text: self._new_source(text, self._count))
        switches = (self._in_full, self._all_lines, self._pictures)
        for control in (self._encoding, self._column, self._family, *switches, self._language):
            control.observe(lambda _: self._read(), "value")
        self._from: w.Widget | None = None
        self._new_source("", None)

    def _new_source(self, source: str | bytes, control: w.Widget | None) -> None:
        if not source and control is not None and control is not self._from:
            return
        self._source, self._from = source, control
        self._column.options = self._family.options = []
        self._encoding.value = EXCELS_ENCODING
        reveal(self._columns, False)
        reveal(self._encoding, needs_encoding(source))
        for other in (self._pasted, self._count):
            if other is not control:
                other.value = ""
        self._read()

    def _list_chosen(self, name: str, content: bytes | None) -> None:
        if content is None:
            say, most = self._words.say, LARGEST_FILE // 10**6
            problem = say("{name} is larger than {most} MB.", name=name, most=most)
            self._offer([], f"{problem} {say('Export just one class.')}")
        elif not content:
            self._offer([], self._words.say("{name} is empty.", name=name))
        else:
            self._new_source(content, None)

    def _hear_of_loading(self, message: PartMessage) -> None:
        if "loaded" not in message:
            self._feed.complain(message.get("problem", ""))
        elif self._feed.ask(lambda: self._feed.client.overview(message["loaded"])):
            self._done()

    def _read(self) -> None:
        with self._feed.reporting():
            reveal(self._all_lines, False)
            count = isinstance(self._source, str) and _HEAD_COUNT.fullmatch(self._source)
            if not self._source.strip():
                self._offer([], self._words.say(_INVITATION))
            elif not count and self._from is not self._count:
                self._read_list()
            elif count and 1 <= int(count[1]) <= MOST_PUPILS:
                names = picture_names(int(count[1]), self._language.value)
                self._offer(names, self._words.say("Each has a picture name."))
            else:
                self._offer(
                    [],
                    self._words.say("A head count is a number from 1 to {most}.", most=MOST_PUPILS),
                )

    def _read_list(self) -> None:
        columns = [column.value for column in (self._column, self._family) if column.value]
        encoding = self._encoding.value if needs_encoding(self._source) else ""
        try:
            found = read_class_list(self._source, columns, encoding)
        except UnclearList as problem:
            if problem.columns and not self._column.options:
                samples = [(f"{n}: {sample}", n) for n, sample in enumerate(problem.columns, 1)]
                reveal(self._columns, True)
                self._column.options = [(self._words.say("choose a column"), None), *samples]
                self._family.options = [(self._words.say("no other column"), None), *samples]
            advice = [self._words.say("Choose it here.")] if problem.columns else []
            self._offer([], " ".join([problem.said(self._words), *advice]))
        else:
            self._offer_list(found)

    def _offer_list(self, found: ClassList) -> None:
        reveal(self._all_lines, found.passed_over)
        if self._all_lines.value:
            found = ClassList([*found.names, *map(Name, found.passed_over)])
        names = (
            picture_names(len(found.names), self._language.value)
            if self._pictures.value
            else display_names(found.names, shorten=not self._in_full.value)
        )
        say, remarks = self._words.say, []
        if lines := [say(line) if line == NAMELESS else line for line in found.passed_over[:10]]:
            remarks.append(say("Not taken for pupils: {lines}.", lines="; ".join(lines)))
        if needs_encoding(self._source):
            remarks.append(say(_NOT_UTF8))
        self._offer(names, " ".join(remarks))

    def _offer(self, names: list[str], remark: str) -> None:
        self._names, self._use.disabled = names, not names
        children = list(zip(names, pictures_for(len(names)), strict=True))
        count = self._words.count("{n} child.", "{n} children.", len(names)) + " " if names else ""
        faces = {face: figures.animal(face) for _, face in children}
        self._preview.show({"part": "preview", "children": children, "note": count + remark}, faces)

    def _create(self) -> None:
        details = (self._title.value, self._names, self._language.value)
        if self._names and self._feed.ask(lambda: self._feed.client.create(*details)):
            self._title.value, self._all_lines.value = self._words.say("My class"), False
            self._new_source("", None)
            self._done()
